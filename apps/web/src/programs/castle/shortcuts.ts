import { BUILT_IN_CASTLES } from "@parlor/core/programs/castle/entry";
import { address, playAddress } from "../../shell/addresses.ts";

export const SHORTCUTS: { href: string; label: string; hint: string }[] = [
  ...BUILT_IN_CASTLES.map(({ name, label, hint }) => ({
    href: playAddress("castle", { castle: name }),
    label,
    hint,
  })),
  { href: address("castle/write"), label: "Write your own", hint: "Make a castle, and send it as a link" },
];
