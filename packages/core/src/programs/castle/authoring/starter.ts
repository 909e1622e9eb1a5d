/** A small castle to start from. It shows every feature, and passes the checker with no warning. */
export const STARTER_WORLD: string = `# A castle for Parlor. Change anything. In a terminal:
#   parlor castle check FILE          find mistakes and dead ends
#   parlor play castle --world FILE   play it
format: 2
title: The Miller's Tower
start: yard
danger: 2 # percent chance of sudden death on each move
deaths: # what the player reads then
  - A slate slides off the roof, and finds you.
items:
  key: { name: a floury key }
  lamp: { name: an oil lamp }
  turning: { hidden: true } # a fact about the world, which players never see

rooms:
  yard: # the room's id, which exits use
    name: The Yard
    text: The sails have stopped, and the door stands open.
    again: The hens have heard about you. # for later visits
    exits: [mill, shed, lane]
  shed:
    name: The Shed
    text: Something with a wick hangs from a nail.
    finds: [lamp] # picked up on arrival
    exits: [yard]
  mill:
    name: The Mill
    text: >-
      Long text can run over several lines, like this. A rotten ladder goes up,
      and the cellar steps go down into the dark.
    exits:
      - yard
      - loft
      - to: cellar
        needs: lamp
        otherwise: millrace # where the move leads without the item
  loft:
    name: The Loft
    text: The ladder holds, just. Something glints in an old sack.
    danger: 15 # for moves into this room
    finds: [key]
    exits:
      - mill
      - to: sails
        label: Catch hold of a sail # offered in place of the room's name
        needs: turning
        hidden: true # not offered until it is open
    actions: # each can be done once
      brake:
        label: Pour lamp oil on the rusty brake
        spends: lamp # needs it, and uses it up
        gives: turning
        text: The brake lets go, and the sails sweep past the window.
  cellar:
    name: The Cellar
    text: # the first that fits is read
      - { if: key, text: A small iron door seems to be expecting you. }
      - text: The lamp shows a small iron door.
    exits:
      - mill
      - to: hoard
        needs: key
        locked: The keyhole is white with flour. # read without the item

  # An ending is treasure, exit or doom.
  hoard:
    name: The Iron Door
    text: The miller's gold is yours.
    ending: treasure
  lane:
    name: The Lane
    text: You go home, no richer and no deader.
    ending: exit
  millrace:
    name: The Millrace
    text: In the dark, the last step is water.
    ending: doom
  sails:
    name: The Sails
    text: You let go at the top, and come down in a haystack.
    ending: exit
    closing: You left by air. # in place of the stock last line
`;
