import {
  API_PATH,
  type ClassKey,
  type ClassRequest,
  type CreatedClass,
  type CreatedSession,
  type JoinRequest,
  newToken,
  type ProgramListing,
  SAVE_TYPE,
  type SeatKey,
  type SessionRequest,
  type TakenSeat,
} from "@parlor/core/protocol";
import { ok, type Result } from "@parlor/core/result";
import { type Classroom, classroom } from "./classroom.ts";
import { type Call, fetchAddress, fetchJson, fetchText } from "./http.ts";
import { type RemoteSeat, remoteSeat, seatCall } from "./seat.ts";

/** Joining retries only briefly, so that a mistyped address is reported soon. */
const JOIN_RETRIES = 2;

/** No method throws for a failure of the network or the server. With no answer, the code is `unreachable`. */
export interface Client {
  /** The server's base URL after any redirects, such as from http to https. A redirect would drop the token. */
  locate(): Promise<Result<string>>;
  programs(): Promise<Result<ProgramListing[]>>;
  createSession(request: SessionRequest): Promise<Result<CreatedSession>>;
  /** Takes the seat that an invitation or a class offers. The same code and token give the same seat. */
  join(request: JoinRequest): Promise<Result<TakenSeat>>;
  /** The save file of a one-seat session that has ended. */
  save(key: SeatKey): Promise<Result<string>>;
  /** Takes the same seat in the one next game, once a shared game has ended. Asking again gives the same. */
  rematch(key: SeatKey): Promise<Result<TakenSeat>>;
  seat<View = unknown>(key: SeatKey): RemoteSeat<View>;
  createClass(request: ClassRequest): Promise<Result<CreatedClass>>;
  classroom(key: ClassKey): Classroom;
}

/**
 * A client for the Parlor server at `baseUrl`.
 *
 * @example
 * const client = createClient("http://localhost:3000");
 * const created = await client.createSession({ program: "rps", options: { opponent: "random" } });
 * if (created.ok) await client.seat(created.value).send("rock");
 */
export function createClient(baseUrl: string): Client {
  const server = baseUrl.replace(/\/$/, "");

  function post(path: string, body: object): Call {
    return { server, method: "POST", path, body };
  }

  return {
    async locate() {
      const found = await fetchAddress({ server, path: "/programs", retries: JOIN_RETRIES });
      return found.ok ? ok(found.value.split(`${API_PATH}/programs`)[0] ?? server) : found;
    },

    async programs() {
      const reply = await fetchJson<{ programs: ProgramListing[] }>(
        { server, path: "/programs" },
        "programs",
      );
      return reply.ok ? ok(reply.value.programs) : reply;
    },

    createSession: ({ program, options, seed }) =>
      fetchJson<CreatedSession>(post("/sessions", { program, options, seed }), "update"),

    join: ({ code, token = newToken() }) =>
      fetchJson<TakenSeat>({ ...post("/join", { code, token }), retries: JOIN_RETRIES }, "update"),

    save: (key) => fetchText(seatCall(server, key, "/save"), SAVE_TYPE),

    rematch: (key) =>
      fetchJson<TakenSeat>(
        { ...seatCall(server, key, "/rematch"), method: "POST", retries: JOIN_RETRIES },
        "update",
      ),

    seat: (key) => remoteSeat(server, key),
    createClass: (request) => fetchJson<CreatedClass>(post("/classes", request), "code"),
    classroom: (key) => classroom(server, key),
  };
}
