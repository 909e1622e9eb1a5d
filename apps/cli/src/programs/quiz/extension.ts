import type { QuizView } from "@parlor/core/programs/quiz";
import { Option } from "commander";
import { type Extension, type ParlorCommand, type Play, playByDefault } from "../../catalog.ts";
import { DEFAULT_SITE } from "../../site.ts";

export const quiz: Extension = {
  addCommands,
  examples: {
    parlor: [["parlor quiz", "take the DNA quiz"]],
    play: [
      ["parlor play quiz --length 8", "strands of eight bases"],
      ["parlor play quiz --questions complement,reverse", "only those two"],
      ["parlor play quiz --questions transcribe,translate", "from DNA to protein"],
    ],
  },
  flagsInLink: async (link) =>
    link.includes("#title=") ? (await import("./homework.ts")).flagsInLink(link) : undefined,
  async afterGame(session, flags) {
    if ((session.history(0, session.turn).view as QuizView).title)
      (await import("./homework.ts")).printOwnHandIn(session, flags);
  },
  styling: async () => (await import("./styling.ts")).styling,
};

function addCommands(parlor: ParlorCommand, play: Play): void {
  const command = parlor
    .command("quiz")
    .summary("take the DNA quiz, or set, hand in and mark homework")
    .examples(["parlor quiz", "play"], ["parlor quiz --seed demo", "the same game every time"]);

  command
    .command("homework")
    .description("print the link of a new homework")
    .option("--title <text>", "what students and results call it")
    .option("--length <number>", "how many bases each strand has", "8")
    .option("--questions <a,b>", "the questions to ask (default: the first four)")
    .option("--each <number>", "how many times each question is asked", "5")
    .option("--mistake <choice>", "a mistake to aim the strands at")
    .option("--server <url>", "the Parlor that will open it", DEFAULT_SITE)
    .examples(['parlor quiz homework --title "Week 3" --server https://parlor.example', "nothing is sent"])
    .action(async (flags) => (await import("./homework.ts")).printHomework(flags));

  command
    .command("handin")
    .description("print the link that hands in a saved quiz")
    .argument("<save>", "a save file, as `parlor saves` lists them")
    .option("--server <url>", "the Parlor that will open it (default: that of the homework's link)")
    .examples(["parlor quiz handin game.jsonl --server https://parlor.example", "nothing is sent"])
    .action(async (save, flags) => (await import("./homework.ts")).printHandIn(save, flags));

  command
    .command("results")
    .description("mark the hand-ins in some files, and exit with 1 if any cannot be marked")
    .argument("[file...]", "files, zips or folders that hold hand-ins (default: standard input)")
    .option("--json", "print a line of JSON for each homework")
    .addOption(new Option("--csv", "print the scores for a spreadsheet").conflicts("json"))
    .examples(["parlor quiz results responses.csv", "a form's export"])
    .action(async (files, flags) => (await import("./results.ts")).printResults(files, flags));

  playByDefault(command, play, "Use homework, handin or results.");
}
