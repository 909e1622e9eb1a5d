// The thread that holds a SQLite file, so that requests never wait for the disk on their own thread.
import { workerData } from "node:worker_threads";
import workerpool from "workerpool";
import { SqliteConnection } from "../store/sqlite/connection.ts";

// Some versions of Node warn that their SQLite is experimental, which would break into the JSON log.
process.removeAllListeners("warning");

let connection: SqliteConnection | undefined;

workerpool.worker({
  run(query: string, parameters: unknown[]) {
    connection ??= new SqliteConnection(workerData.path);
    return connection.run(query, parameters);
  },
});
