import {
  addTurn,
  admit,
  assignLabels,
  BLANK_TALLY,
  classResults,
  classTitle,
  type Label,
  type Student,
  type Tally,
} from "@parlor/core/classroom";
import { type Failure, newSeed, RefusalError, readTurn, unwrap } from "@parlor/core/engine";
import { offeredBy, quiz } from "@parlor/core/programs/quiz";
import {
  type ClassKey,
  type ClassRequest,
  type ClassResults,
  type CreatedClass,
  newToken,
} from "@parlor/core/protocol";
import { LRUCache } from "lru-cache";
import { caller } from "../caller.ts";
import { invite } from "../http/links.ts";
import { HttpRefusal, internalError } from "../http/problems.ts";
import { hashToken, newCode, normalCode } from "../http/secrets.ts";
import { badOptions, playFirstTurn } from "../sessions/first-turn.ts";
import * as store from "../store/class-store.ts";
import type { Database } from "../store/database.ts";
import { keptUntil } from "../store/expiry.ts";
import { KeyedQueue } from "../store/keyed-queue.ts";
import type { TurnLog } from "../store/turn-log.ts";

const MAX_CACHED_TALLIES = 20_000;

const UNKNOWN_CLASS: Failure = {
  code: "unknown_class",
  message:
    "There is no such class here for this token. The token may have been replaced, or the class deleted.",
};

/** Classes: groups of ordinary quiz sessions that share a secret seed and a strand length. */
export class Classes {
  readonly #database: Database;
  readonly #turns: TurnLog;
  readonly #publicUrls: () => [string, ...string[]];
  readonly #keepDays: number;
  /** Cached by student, so that only new turns are read. */
  readonly #tallies = new LRUCache<string, Tally>({ max: MAX_CACHED_TALLIES });
  /** Each class is counted by one job at a time, so that concurrent requests share the cached work. */
  readonly #counting = new KeyedQueue();

  constructor(database: Database, turns: TurnLog, publicUrls: () => [string, ...string[]], keepDays: number) {
    this.#keepDays = keepDays;
    this.#database = database;
    this.#turns = turns;
    this.#publicUrls = publicUrls;
  }

  async create({ title, ...options }: ClassRequest): Promise<CreatedClass> {
    const { length, questions, each = null, mistake = null } = options;
    const token = newToken();
    const seed = newSeed();
    // Check the quiz's options now, rather than when the first student joins.
    unwrap(await caller().run(() => playFirstTurn(quiz, { seed, options }, token)), badOptions);
    const row = {
      token_hash: hashToken(token),
      title: unwrap(classTitle(title)),
      length,
      questions: questions?.join() ?? null,
      each,
      mistake,
      seed,
    };

    for (;;) {
      const code = newCode("class");
      if (await store.createClass(this.#database.sql, { ...row, code, open: 1 }))
        return { ...invite(this.#publicUrls()[0], code), token };
    }
  }

  /** Seats a student, and returns their session's id. Undefined if no class has the code. */
  async join(code: string, token: string): Promise<string | undefined> {
    const found = await store.findClass(this.#database.sql, code);
    if (!found) return undefined;

    const { length, questions, each, mistake } = found;
    const options = {
      length,
      questions: questions?.split(","),
      each: each ?? undefined,
      mistake: mistake ?? undefined,
    };
    const first = await caller().run(() => playFirstTurn(quiz, { seed: found.seed, options }, token));
    const session = { ...unwrap(first, badOptions).rows, classCode: code };
    const enrolled = await store.enrol(this.#database, code, session, admit);
    return enrolled && unwrap(enrolled, (failure) => new HttpRefusal(failure, { status: 409 }));
  }

  /** Refuses a token that is not the class's host's. */
  async authorize({ code, token }: ClassKey): Promise<store.ClassRow> {
    const found = await store.findClass(this.#database.sql, normalCode(code));
    if (found?.token_hash !== hashToken(token)) throw new RefusalError(UNKNOWN_CLASS);
    return found;
  }

  async results(key: ClassKey): Promise<ClassResults> {
    const found = await this.authorize(key);
    const { code, title, length, questions, each, open } = found;
    const lastUsed = await store.markUsed(this.#database.sql, found);

    const students = await this.#counting.run(code, () => this.#students(code));
    const bases = this.#publicUrls();
    const offered = offeredBy(questions?.split(","));
    return {
      ...invite(bases[0], code),
      urls: bases.map((base) => invite(base, code).url),
      title,
      length,
      offered,
      each,
      open: open === 1,
      keptUntil: keptUntil(lastUsed, this.#keepDays),
      ...(await caller().run(() => classResults(students, { questions: offered, each }))),
    };
  }

  async #students(code: string): Promise<Student[]> {
    const rows = await store.readStudents(this.#database.sql, code);
    const tallies = new Map(rows.map((row) => [row.id, this.#lastTally(row)]));
    const tallyOf = (id: string): Tally => tallies.get(id) ?? BLANK_TALLY;

    const spans = rows.map(({ id, lastTurn }) => ({
      sessionId: id,
      after: tallyOf(id).turn,
      last: lastTurn,
    }));
    for await (const slice of this.#turns.slices(spans)) {
      await caller().run(() => {
        for (const { sessionId: id, turn, line } of slice) {
          tallies.set(id, addTurn(tallyOf(id), unwrap(readTurn(quiz, line, turn), internalError)));
          this.#tallies.set(id, tallyOf(id));
        }
      });
    }

    // Another server may have read a name that this one has not yet.
    const assign = (students: store.StudentRow[]): Label[] =>
      assignLabels(students.map((row) => ({ ...row, own: tallyOf(row.id).name ?? row.label?.name ?? null })));
    const isLabelled = assign(rows).every((label, index) => label === rows[index]?.label);
    const labelled = isLabelled ? rows : await store.relabel(this.#database, code, assign);
    return labelled.map(({ id, renamed, label }) => ({ id, renamed, label, tally: tallyOf(id) }));
  }

  /** The cached tally is ahead of the log only if the database was restored from a backup. */
  #lastTally({ id, lastTurn }: store.StudentRow): Tally {
    const cached = this.#tallies.get(id);
    return cached && cached.turn <= lastTurn ? cached : BLANK_TALLY;
  }
}
