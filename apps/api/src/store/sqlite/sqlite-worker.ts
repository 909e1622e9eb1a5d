// The worker thread that owns the SQLite file, so that the main thread never waits for the disk.
import { workerData } from "node:worker_threads";
import workerpool from "workerpool";
import { SqliteConnection } from "./connection.ts";

let connection: SqliteConnection | undefined;

workerpool.worker({
  run(query: string, parameters: unknown[]) {
    connection ??= new SqliteConnection(workerData.path);
    return connection.run(query, parameters);
  },
});
