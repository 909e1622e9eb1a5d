export const OMBRY: string = `format: 2
title: The Arrears of Castle Ombry
start: gate
deaths:
  - A stone that has been loose since the old king's time picks this moment. The Revenue docks your pay.
  - Something gives way, and you go with it. You note the defect on the way down.
  - The castle shifts in its sleep. You are entered in the accounts under Losses.
items:
  candle: { name: a candle that will not go out }
  bone: { name: a very large marrowbone }
  key: { name: the treasury key }
  receipt: { name: a receipt with the old king's seal }
rooms:
  gate:
    name: The Gatehouse
    text: >-
      Castle Ombry has paid no tax for two hundred and twelve years, on the grounds that everyone in it is
      dead. The Revenue does not accept this. It has sent eleven collectors, and now it has sent you. Eleven
      umbrellas stand in the porch, quite dry.
    again:
      - if: receipt
        text: >-
          Eleven umbrellas lean towards the paper in your hand. One of them opens a little, and thinks better
          of it.
      - text: >-
          Someone has moved the umbrellas up to make room for a twelfth.
    exits: [courtyard, road]
  road:
    name: The Road Home
    text: >-
      You write "Called; nobody living" on the form, and catch the evening coach. You rise to Deputy
      Inspector and die at ninety, in bed. Only on wet nights do you wonder what was in there.
    danger: 0
    ending: exit
  courtyard:
    name: The Courtyard
    text: >-
      Nettles have the run of the place. One small light burns in the chapel. Far down the well, something
      shines like money; the rope is worn to three strands, and would not bring you up again.
    again:
      - if: candle
        text: >-
          The chapel is dark now. By the candle you can see some way down the well, and count the strands of
          the rope again. It is still three.
      - text: >-
          The nettles have closed over your path. The well looks, if anything, deeper and less forgiving.
    exits: [chapel, hall, kitchen, well, gate]
  chapel:
    name: The Chapel
    text:
      - if: candle
        text: >-
          Nine stone Ombrys lie in a row, each with a hand over his purse and an eye on your candle. The tenth
          tomb is open, and has a note on it: "Upstairs. Do not disturb unless apologising."
      - text: >-
          Nine stone Ombrys lie in a row, each with a hand over his purse. The tenth tomb is open, and has a
          note on it: "Upstairs. Do not disturb unless apologising." A candle has been burning on the altar
          since the funeral, and is no shorter.
    again:
      - if: receipt
        text: >-
          The nine stone Ombrys have heard about the receipt. All nine are pointing upstairs, with the hand
          that is not on the purse.
      - text: >-
          It is darker without the candle. The stone Ombrys have turned to face the wall.
    finds: candle
    exits: [hall, courtyard]
  hall:
    name: The Great Hall
    text: >-
      Dinner is in progress. Eleven people in Revenue grey sit along the table with their forks half raised
      and dust on their shoulders. The soup smells wonderful. A twelfth chair slides out for you, and the
      nearest collector, with enormous effort, moves his eyes from side to side.
    again:
      - if: receipt
        text: >-
          Eleven pairs of eyes find the seal on the receipt, and roll, very slowly, towards the ceiling. The
          chair slides out again, without much hope.
      - if: bone
        text: >-
          The collectors look at your bone as the best thing to have come out of that kitchen. The chair
          slides out again, and the nearest pair of eyes says no.
      - text: >-
          The forks have risen perhaps a hair. The chair slides out again, and the collector's eyes say no.
    exits: [gallery, kitchen, chapel, courtyard, chair]
  chair:
    name: The Twelfth Chair
    text: >-
      It is the most comfortable chair you have ever known. You will just have a little soup, and then get
      on. You lift the spoon. Some forty years later a young person in grey comes in, and you try very hard
      to move your eyes.
    ending: doom
  kitchen:
    name: The Kitchen
    text:
      - if: [candle, bone]
        text: >-
          The ladle is stirring the soup, and pretends not to miss the bone, which is labelled "For Audit".
          Under the warning on the cellar door, it has chalked a small tick for your candle.
      - if: candle
        text: >-
          A ladle is stirring the soup by itself, and stops to approve of your candle. A bone lies on the
          block, labelled "For Audit". Chalked over the cellar door is: "Ninth step gone. TAKE A LIGHT. We are
          tired of saying this."
      - if: bone
        text: >-
          The ladle stirs the soup, and pretends not to miss the bone, which is labelled "For Audit". It taps
          the words over the cellar door: "Ninth step gone. TAKE A LIGHT." You have no light.
      - text: >-
          A ladle is stirring the soup by itself, and stops to look at you. A bone lies on the block, labelled
          "For Audit". Chalked over the cellar door is: "Ninth step gone. TAKE A LIGHT. We are tired of saying
          this."
    again:
      - if: candle
        text: >-
          The ladle sees the candle, and rubs out TAKE A LIGHT. It writes THANK YOU, and underlines that.
      - text: >-
          The ladle ignores you. Over the cellar door, TAKE A LIGHT has been underlined twice more.
    finds: bone
    exits:
      - hall
      - courtyard
      - laundry
      - { to: cellar, needs: candle, otherwise: oubliette }
  oubliette:
    name: Under the Ninth Step
    text: >-
      Six, seven, eight. You land, after some time, on two centuries of final demands, all unopened. It is
      dry, it is quiet, and there is no door. You begin putting them in date order.
    ending: doom
  gallery:
    name: The Long Gallery
    text: >-
      Forty portraits pretend to be out. Snoring comes from the bedchamber. At the far end a door bangs open
      on the battlements, where the wind is pulling off the stones one at a time and throwing them at the
      moat.
    again:
      - if: receipt
        text: >-
          All forty portraits are in, and have dressed. They nod you on towards the bedchamber.
      - text: >-
          The portraits are back, and hurriedly look away. Another piece of battlement goes past the window.
    exits: [library, bedchamber, battlements, hall]
  library:
    name: The Library
    text: >-
      The Countess's diary lies open. "Paid the King in full, and sixty years ahead. Put the receipt on the
      sill and that wretched jackdaw had it up to the belfry. Now they write that I OWE. I shall not speak
      to them until they bring it to me themselves."
    again:
      - if: receipt
        text: >-
          The diary has a new entry, with a blot: "It has FOUND it. I am in the parlour, through the
          bedchamber. I shall be surprised, and then gracious."
      - text: >-
          The diary has a new entry, still wet: "This one reads. The belfry, I said. Across the battlements,
          if it has the stomach."
    danger: 0
    exits: gallery
  battlements:
    name: The Battlements
    text: >-
      You cross on hands and knees, with your briefcase in your teeth. From here you can see three counties,
      all of them paid up. The belfry is a few sound steps ahead.
    again: There is less of it than last time. You do not look at the counties.
    danger: 20
    exits: [belfry, gallery]
  belfry:
    name: The Belfry
    text: >-
      Two hundred generations of jackdaws have built a nest the size of a hay cart, chiefly of spoons. At
      the very bottom is a paper. The bell rope drops through the floor to the chapel: it is stout and new,
      and a much better way down than the way you came.
    again: The jackdaws count the spoons at you. The bell rope is still the safe way down.
    finds: receipt
    exits: [chapel, battlements]
  bedchamber:
    name: The Bedchamber
    text: >-
      The steward is asleep in his mistress's bed, and you can see the pillow through him. His key has sunk
      through his chest and lies on the sheet. Teacups clink behind the parlour door. A laundry chute, well
      padded, goes down to the back of the kitchen.
    again:
      - if: receipt
        text: >-
          The steward sleeps on. Behind the parlour door, someone who has heard paper rustle is setting out a
          second cup.
      - text: >-
          The steward pats his chest, frowns, and sleeps on. The teacups have gone pointedly quiet.
    finds: key
    exits:
      - gallery
      - laundry
      - to: parlour
        needs: receipt
        locked: >-
          "Is that the Revenue?" says a voice like a dry leaf. "Then it may come in when it has found my
          receipt. It might try reading, in the library."
  parlour:
    name: The Countess's Parlour
    text: >-
      You read the receipt aloud, and then say what no collector has ever said: that the Revenue was
      mistaken. The Countess shuts her eyes and has you say it again. Downstairs, eleven spoons clatter into
      eleven bowls. Having nothing left to stay for, she signs the castle over to you, gold and all, and
      goes out like a lamp. Your first tax demand comes on Tuesday.
    ending: treasure
  laundry:
    name: The Laundry
    text: >-
      Sheets are heaped to the rafters, under the mouth of a chute too smooth to climb. Some of them are
      only sheets. The others ask you to shut the door, as they are not dressed.
    again: '"It''s back," says a sheet.'
    danger: 0
    exits: kitchen
  cellar:
    name: The Cellar
    text: >-
      By candlelight the ninth step is easy to miss, in the good sense. Beyond the barrels a hound the size
      of a pony lies across the counting-house door. His collar says AUDIT. Somewhere to the left, water is
      lapping.
    again:
      - if: key
        text: >-
          Audit opens one eye, finds the key in your pocket, and passes it as correct.
      - text: >-
          Audit opens one eye, and checks you against his records.
    exits:
      - kitchen
      - cistern
      - to: counting
        needs: bone
        locked: Audit goes through your pockets, and finds nothing from the kitchen. He does not move.
  well:
    name: The Well
    text: >-
      The rope holds until you are nearly down, and then follows you. What shone was a single coin, washed
      in from somewhere. You give the well a receipt for it. A low arch leads on.
    again: You go down by the cracks between the stones, and are more surprised than anyone to arrive.
    danger: 30
    exits: cistern
  cistern:
    name: The Cistern
    text: >-
      Black water stands among the pillars. A boat is tied up by the water gate, with daylight beyond. Coins
      trickle from a sluice in the wall, which must run straight from the treasury; every few breaths it
      slams shut, and a hat is caught in its teeth.
    again: >-
      Your candle shows dry steps behind the pillars, going up to the cellar. The sluice is still chewing the
      hat. The boat nudges you, like a horse that wants to go home.
    exits:
      - watergate
      - sluice
      - to: cellar
        needs: candle
        locked: Without a light, you feel your way round the pillars and come back to where you were.
  watergate:
    name: The Water Gate
    text: >-
      The river takes you out under the walls and into the sun. It occurs to you that the Revenue will
      presume you dead, and that the dead, as you now know, are very hard to collect from. You drop the
      briefcase over the side and let the boat choose.
    ending: exit
  sluice:
    name: The Sluice
    text: >-
      You count, dive, and lose only your coat tails. The gate jams behind you for good. Ahead is a grating
      with one bar missing, and a yellow glow.
    danger: 35
    exits: treasury
  counting:
    name: The Counting House
    text:
      - if: key
        text: >-
          Audit accepts the bone as a supporting document. Inside, the ledgers are in such perfect order that
          you have to sit down for a moment. An iron door fills the far wall, and the steward's key is tugging
          towards it.
      - text: >-
          Audit accepts the bone as a supporting document. Inside, the ledgers are in such perfect order that
          you have to sit down for a moment. An iron door fills the far wall.
    again: Audit thumps his tail as you step over him. The ledgers still balance.
    exits:
      - cellar
      - to: treasury
        needs: key
        locked: A card on the door says "Key with the steward, upstairs. He is resting."
  treasury:
    name: The Treasury
    text: >-
      Gold lies in drifts, like snow against a fence. You count out two hundred and twelve years of tax,
      with interest, and it makes no visible difference. Then you remember that a collector keeps one part
      in twenty. You check the arithmetic three times, purely for pleasure.
    ending: treasure
`;
