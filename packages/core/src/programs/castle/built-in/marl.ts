// Spoilers: this file holds the answers to three puzzles. Failing the first two leaves a riskier way on.

export const MARL: string = `format: 2
title: The Last Post to Castle Marl
start: lane
danger: 1
deaths:
  - An arrow fired some time ago comes down. You are marked Gone Away.
  - You find one of the traps. Both sides had been wondering where that one was.
  - The siege claims its first casualty. Everyone is dreadfully sorry, and they give you a lovely plot.
items:
  letter: { name: the registered letter }
  passwords: { name: a list of passwords }
  barley: { name: the last sack of barley }
  flour: { name: a bag of flour }
  loaf: { name: a hot round loaf }
  spectacles: { name: a pair of muddy spectacles }
  notes: { name: a bundle of undelivered notes }
  proposal: { name: the General's envelope }
  untried: { hidden: true }
  admitted: { hidden: true }
  brimming: { hidden: true }
  drained: { hidden: true }
  unloaded: { hidden: true }
  loaded: { hidden: true }
  ground: { hidden: true }
  guarded: { hidden: true }
  lured: { hidden: true }
rooms:
  lane:
    name: The Lane
    text: >-
      The war ended forty-one years ago. The letter saying so was found this morning, Thursday, behind a
      radiator at the sorting office. It is for the Governor of Castle Marl, who must sign for it in person,
      and Marl is on your round. Over the hedge you can see that the siege is still going on.
    again: Your bicycle is where you left it. A sentry from each side has been posted to watch it.
    finds: [letter, untried, brimming, unloaded, guarded]
    exits:
      - camp
      - gate
      - { to: depot, label: Leave a card and go home }
  depot:
    name: The Sorting Office
    text: >-
      You tick "Nobody in", which is the reverse of the truth, and post the card in the hedge. The letter may
      be collected any weekday before noon. You put it somewhere warm and safe, behind the radiator.
    danger: 0
    ending: exit
    closing: You were home in time for lunch.
  camp:
    name: The Besiegers' Camp
    text: >-
      The tents have porches now, and roses round them. The lookout is glad of someone to tell. "Regular
      as clockwork, the enemy. Hymns on Sunday, washing on Monday, fish on Friday. And all from memory,
      for they burned their calendar the second winter." Behind him stands a trebuchet, which gets two
      loads in three over the wall.
    again:
      - if: drained
        text: >-
          The whole army has gone to look at where the moat was, and some have taken chairs. Nobody is
          minding the trebuchet, which is no safer for it. A lamp is lit in the General's tent.
      - text: >-
          "Hymns on Sunday, washing on Monday, fish on Friday," the lookout is telling a rose. "Their Sunday,
          that is." The trebuchet creaks. It has two chances in three, and would like to show you.
    exits:
      - tent
      - gate
      - lane
      - { to: hayrick, label: Go by trebuchet }
      - { to: mine, needs: drained, hidden: true }
  tent:
    name: The General's Tent
    text:
      - if: proposal
        text: The General is trying on a hat. "Still here?" he says. "It's first class, you know."
      - if: notes
        text: >-
          The General is oiling his bow. He sees what is sticking out of your bag, and goes slowly pink from
          the collar up.
      - if: passwords
        text: >-
          The General is choosing this evening's arrow. "Monday Bulwark, Tuesday Custard, Wednesday Halberd,
          Thursday Marigold, Friday Trout," he says. "I can't think where we go wrong."
      - text: >-
          The General cannot stop the war on the strength of someone else's post. He shoots one arrow at the
          Governor's window every evening, and has never had a reply. He does have the passwords: Monday
          Bulwark, Tuesday Custard, Wednesday Halberd, Thursday Marigold, Friday Trout. "Take them. We have
          always tried them on the right day, and never once got in."
    finds: passwords
    exits: camp
    actions:
      return:
        label: Return the notes to their sender
        spends: notes
        gives: proposal
        text: >-
          "Short?" he says. "All of them? I thought she was thinking it over." He writes one line on a clean
          sheet, and you sell him a stamp.
  hayrick:
    name: The Hayrick
    text: >-
      The sergeant asks if you contain anything fragile, and pulls the pin. For four seconds you are the
      fastest post in the kingdom. You arrive in the hay, slightly creased.
    again: It is the same dent in the hay. You are beginning to think of it as yours.
    danger: 33
    exits: bailey
  gate:
    name: The Gate
    text:
      - if: admitted
        text: The wicket stands open. "In you come, friend," says the sentry. "There's no going out, mind."
      - unless: untried
        text: >-
          The hatch is shut, and the sentry is being out behind it. If you are to get in now, it will not be
          by the gate. The besiegers may have some means of sending things.
      - if: passwords
        text: >-
          "Today's password," says the sentry, "and you get one try. Mind the drips, that's yesterday's
          wash." You step out from under a row of shirts, and consult your list: Monday Bulwark, Tuesday
          Custard, Wednesday Halberd, Thursday Marigold, Friday Trout.
      - text: >-
          A hatch opens, and a very old sentry asks for today's password. You say that it is the post. He says
          that is not it, but he won't count it. "Ask at the camp. They've had them for years, poor souls."
    exits:
      - camp
      - lane
      - { to: bailey, needs: admitted, locked: The gate has kept out an army. It hardly notices you. }
    actions:
      bulwark:
        label: Say Bulwark
        needs: passwords
        spends: untried
        text: '"That was yesterday," says the sentry, and shuts the hatch.'
      custard:
        label: Say Custard
        needs: passwords
        spends: untried
        gives: admitted
        text: >-
          "Tuesday it is," says the sentry, and starts on the bolts. "Do you know, that lot out there are
          always two days fast."
      halberd:
        label: Say Halberd
        needs: passwords
        spends: untried
        text: '"Not till tomorrow," says the sentry, and shuts the hatch.'
      marigold:
        label: Say Marigold
        needs: passwords
        spends: untried
        text: '"Thursday? With the shirts still wet?" says the sentry, and shuts the hatch.'
      trout:
        label: Say Trout
        needs: passwords
        spends: untried
        text: '"Can you smell fish?" says the sentry, and shuts the hatch.'
  bailey:
    name: The Bailey
    text: >-
      Every yard of the parade ground is down to cabbages. The garrison, hoeing, tells you that the
      Governor is at the top of the keep, and that you will want to read the Standing Orders first. From
      the keep steps comes a sound like a great many kettles.
    again:
      - if: lured
        text: >-
          A trail of crumbs and feathers runs through the cabbages to the far corner, where a white heap is
          having a disagreement.
      - if: drained
        text: >-
          The garrison is lined up along the wall, holding its nose. A heron is walking about among the
          cabbages, looking for someone to complain to.
      - text: The garrison has hoed to the end of the row, and is falling back in good order.
    exits: [guardroom, kitchen, mill, steps]
  guardroom:
    name: The Guardroom
    text: >-
      The Standing Orders are nailed to the wall. "One. To confuse assassins, the Governor shall have two
      doubles. Two. The doubles shall lie at all times, and the Governor never. Three. Anyone handing anything
      to a double is an assassin. Four. The Governor will read nothing further until her spectacles are got
      out of the moat."
    again:
      - if: spectacles
        text: >-
          Order Four can come down. The rest stand: the two doubles always lie, the Governor never does, and
          nothing is to be handed to a double.
      - text: >-
          The Orders have not changed. The two doubles always lie, the Governor never does, nothing is to be
          handed to a double, and the spectacles are still in the moat.
    exits: bailey
  kitchen:
    name: The Kitchen
    text:
      - if: flour
        text: The cook has seen the bag. She puts down a cabbage, very gently, and rolls up her sleeves.
      - if: ground
        text: The room smells of bread. The cook is sitting with her eyes shut, and is not to be spoken to.
      - if: drained
        text: >-
          "That was the moat, was it?" says the cook. "And nothing in the hopper. Then there's no bread, and
          you must take your chance with the geese." She goes back to the cabbage.
      - text: >-
          The cook knows four hundred things to do with a cabbage, and hates them all. "Geese? They'll not
          stir for greens, nor for grain. But they'd follow a hot loaf off the edge of the world, and so would
          I. I keep the oven in, just in case. All I want is flour."
    exits: [bailey, mill]
    actions:
      bake:
        label: Give the cook the flour
        spends: flour
        gives: loaf
        text: >-
          She does it all from memory, weeping a little, which saves on salt. There are two loaves. You are
          allowed the one that she is not holding.
  mill:
    name: The Mill
    text:
      - if: drained
        text: >-
          The wheel has stopped for good, and the punt lies on its side in the mud. Where the water stood,
          green steps go down to the bed of the moat.
      - if: loaded
        text: >-
          The hopper is full, the moat is full, and the lever is just the height of your hand. You read the
          notice again, and for once there seems to be nothing against it.
      - text: >-
          The besiegers dammed the stream long ago, but a lever will let the moat out through the wheel. A
          notice says: "EMERGENCY MILLING. One moatful grinds one sack. There is one moatful." The hopper is
          empty. Outside, a punt nods at its rope, across the water from a dovecote on a rock.
    exits:
      - bailey
      - kitchen
      - to: dovecote
        label: Punt to the dovecote
        needs: brimming
        locked: You sit in the punt for a while. It is not the same without the water.
      - { to: moat, needs: drained, hidden: true }
    actions:
      fill:
        label: Tip the barley into the hopper
        needs: brimming
        spends: [barley, unloaded]
        gives: loaded
        text: It goes in with a long hiss, and a feather.
      # The one lever, with the hopper empty and with it full.
      pull:
        label: Pull the lever
        needs: unloaded
        spends: brimming
        gives: drained
        text: >-
          The moat leaves through the wheel, with its ducks. For ten magnificent minutes the stones grind
          nothing whatever, extremely fine.
      heave:
        label: Pull the lever
        spends: [brimming, loaded]
        gives: [drained, ground, flour]
        text: >-
          The moat leaves through the wheel, with its ducks. The whole mill shakes, clears its throat, and
          coughs something white into a bag.
  dovecote:
    name: The Dovecote
    text:
      - unless: [barley, loaded]
        text: >-
          The carrier pigeons were to have gone for help, but they were put on full rations to build up their
          strength, and can no longer get through the holes. One sack of barley is left. They watch you find
          it, as one branch of the service watches another.
      - text: The pigeons have had a meeting, and one of them is attempting the stairs.
    finds: barley
    exits: mill
  moat:
    name: The Bed of the Moat
    text:
      - if: spectacles
        text: >-
          The mud keeps your footprints, and would like the boots. Under the Governor's window the arrows
          stand as thick as corn. A tunnel gapes in the outer bank.
      - text: >-
          Something glints under the Governor's window, where she once leaned out to be rude. All round it,
          some fifteen thousand arrows stand in the mud, each about a yard short of the wall. A tunnel gapes
          in the outer bank.
    finds: spectacles
    exits: [mill, mine]
    actions:
      arrows:
        label: Pull up some arrows
        gives: notes
        text: >-
          Each has a note tied to it, in oilskin. You do not read other people's post, but they all begin
          "Madam, at the risk of" and none is about the war. They have no stamps, so you cannot deliver them.
          The regulations say that they go back to the sender.
  mine:
    name: The Mine
    text: >-
      The sappers dug for nine years, and came out in the moat. The water has only just left, and the pit
      props have mussels on them. One end smells of mud, and the other of roses.
    again: The mussels have shut. You feel that it is personal.
    exits: [camp, moat]
  steps:
    name: The Keep Steps
    text:
      - if: lured
        text: There is nothing on the steps but what the geese have left there. You go carefully.
      - if: loaf
        text: >-
          Sixty necks turn together, and point at your bag. The hissing has stopped. Somewhere at the back, a
          goose swallows.
      - text: >-
          The Governor's bodyguard retired, and was replaced by sixty geese. You have met dogs, in your work,
          and you would give a great deal to be meeting one now. A runner might get through, about as often
          as not. The cook is said to understand them.
    exits:
      - bailey
      - { to: solar, needs: lured, locked: The geese close ranks. One of them has a piece of postman's trouser. }
      - { to: geese, label: Run at the geese, needs: guarded, hidden: true }
    actions:
      scatter:
        label: Try them with a handful of barley
        needs: [barley, guarded]
        text: They eat it at attention. It will have to be made into something better.
      bowl:
        label: Bowl the loaf across the bailey
        spends: [loaf, guarded]
        gives: lured
        text: >-
          It takes the slope beautifully. The bodyguard holds for almost a second, and then goes over the
          cabbages like a burst bolster.
  geese:
    name: Among the Geese
    text: >-
      You will never be able to talk about it. You reach the top step with the bag, the peak of your cap, and
      most of one trouser leg.
    again: They remember you. That was the other trouser leg.
    danger: 45
    exits: solar
  solar:
    name: The Solar
    text:
      - if: spectacles
        text: >-
          Three identical old ladies look up, and all three hold out a hand for the spectacles. "The one at
          the window is a double," says the one who is knitting. "The one with the jigsaw is a double," says
          the one at the window. "It is either the knitter or me," says the one with the jigsaw. There is a
          bell pull within reach of each.
      - text: >-
          Three identical old ladies squint at you; there is not a pair of spectacles among them. "The one at
          the window is a double," says the one who is knitting. "The one with the jigsaw is a double," says
          the one at the window. "It is either the knitter or me," says the one with the jigsaw. You hope that
          you have read the Standing Orders.
    exits:
      - steps
      - { to: knitting, label: Choose the lady who is knitting }
      - { to: window, label: Choose the lady at the window }
      - { to: jigsaw, label: Choose the lady with the jigsaw }
  knitting:
    name: The Dungeon
    text: >-
      "How kind," she says, which is a lie, and rings the bell. You are the first assassin that they have ever
      had, and they are thrilled. You get the best cell, and cabbage twice a day, for the duration of the war.
    ending: doom
    closing: If she had been the Governor, the lady at the window would have been lying.
  jigsaw:
    name: The Fourth Chair
    text: >-
      "I shan't ring," she says, ringing. The court martial finds that you know too much to be let go, and are
      about the right height. The wig is hot, but the work is light. Asked if you are happy, you say yes.
    ending: doom
    closing: If she had been the Governor, the knitter would have been lying.
  window:
    name: The Window Seat
    text:
      - if: proposal
        text: >-
          "Quite right," says the Governor, and the other two say that you are wrong. She is watching the
          camp, where someone is walking up and down in a new hat. "Two letters? I shall have the important
          one first."
      - if: spectacles
        text: >-
          "Quite right," says the Governor, and the other two say that you are wrong. She does not turn from
          the window. "He shoots at me every evening, you know, and it always falls short. I have often
          wondered what he meant by it. Well, what have you brought?"
      - text: >-
          "Quite right," says the Governor, to the hatstand. "I will sign for anything you like, but I cannot
          read it. My spectacles are in the moat."
    exits:
      - solar
      - { to: peace, label: Deliver the registered letter, needs: spectacles, spends: letter, otherwise: filed }
      - { to: wedding, label: Deliver the General's envelope, needs: spectacles, spends: proposal, hidden: true }
  filed:
    name: The In Tray
    text: >-
      She signs your sleeve, and then the book, and puts the letter by until she can see it. They lower you
      from the wall in a basket. As you pedal away you hear the evening arrow go up, and come down. It is
      no business of the Post Office what people do with their letters.
    ending: exit
    closing: The letter was delivered. The war goes on.
  peace:
    name: The Peace
    text: >-
      She wipes the spectacles, and reads it twice. "Does it say who won?" It does not. In the first winter
      she promised their weight in gold to whoever brought this news, and she never lies; so they sit you on
      the kitchen scales, and the cook leans on them. The General strikes his tents, and looks back rather
      often.
    ending: treasure
    closing: You ended the war, and finished your round.
  wedding:
    name: The Surrender
    text: >-
      It is one line long, and she reads it for some time. Then she has a shirt taken off the washing line and
      run up the flagpole. They are married in the moat, that being neutral ground, with sixty geese in
      attendance, and both war chests go to the postman. Somebody opens the other letter during the speeches,
      and it is thought a nice touch.
    ending: treasure
    closing: Both sides surrendered. It was all in the delivery.
`;
