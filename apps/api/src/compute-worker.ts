// The child process for jobs that can take seconds: the tools, and making or checking a program's setup.

import { serveJobs } from "./compute/child.ts";
import { loadRegistry } from "./registry.ts";
import { sessionJobs } from "./sessions/jobs.ts";
import { toolJobs } from "./tools/tools.ts";

serveJobs({ ...toolJobs, ...sessionJobs(loadRegistry(process.argv.slice(2))) });
