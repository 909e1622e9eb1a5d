import { randomUUID } from "node:crypto";
import { sql as raw } from "kysely";
import pg from "pg";
import type { Sql } from "../database.ts";
import { ChangeNotifier } from "../notifier.ts";

const CHANNEL = "parlor";
const RECONNECT_MS = 500;
const POLL_MS = 1_000;

/** Sends notifications between the servers on one database, by LISTEN and NOTIFY, or by polling behind a pooler. */
export function postgresNotifier(
  sql: Sql,
  config: pg.ClientConfig,
): { notifier: ChangeNotifier; stop(): Promise<void> } {
  const ownName = randomUUID();
  let listener: pg.Client;
  let reconnection: NodeJS.Timeout | undefined;
  let polling: NodeJS.Timeout | undefined;

  const notifier = new ChangeNotifier(async (topics) => {
    const payloads = topics.map((topic) => `${ownName} ${topic}`);
    // The change is committed already, and streams find it at their next heartbeat without this.
    await raw`select pg_notify(${CHANNEL}, unnest(${payloads}::text[]))`.execute(sql).catch(() => {});
  });

  function receive({ payload = "" }: pg.Notification): void {
    const [sender, topic] = payload.split(" ");
    if (topic && sender !== ownName) notifier.wake(topic);
  }

  function reconnect(): void {
    reconnection = setTimeout(listen, RECONNECT_MS);
  }

  async function listen(): Promise<void> {
    const client = new pg.Client(config);
    listener = client;
    client.on("notification", receive).once("end", reconnect);
    client.on("error", () => client.end());

    try {
      await client.connect();
      if (await isDirect(client)) await client.query(`listen ${CHANNEL}`);
      else await pollInstead(client);
      notifier.wakeAll();
    } catch {
      await client.end();
    }
  }

  function pollInstead(client: pg.Client): Promise<void> {
    polling = setInterval(() => notifier.wakeAll(), POLL_MS).unref();
    return client.off("end", reconnect).end();
  }

  async function stop(): Promise<void> {
    clearTimeout(reconnection);
    clearInterval(polling);
    await listener.off("end", reconnect).end();
  }

  void listen();
  return { notifier, stop };
}

/**
 * Whether a connection goes straight to PostgreSQL. A pooler shares sessions among clients, so SET and LISTEN are
 * unsafe there. It is detected because the process id that it reports is not the real one.
 */
export async function isDirect(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query("select pg_backend_pid() as pid");
  return rows[0].pid === (client as { processID?: number }).processID;
}
