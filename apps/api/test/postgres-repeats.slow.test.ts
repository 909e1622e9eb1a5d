// The quick tests run on SQLite alone. This repeats them on PostgreSQL.
import { runtime } from "./support/runtime.ts";

runtime.databases = ["PostgreSQL"];
await import("./answers.test.ts");
await import("./bad-requests.test.ts");
await import("./classes.test.ts");
await import("./sessions.test.ts");
await import("./shared-play.test.ts");
