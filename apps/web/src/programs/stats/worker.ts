import { serveJob } from "../../calculator/job.ts";
import { analyse } from "./job.ts";

serveJob(analyse);
