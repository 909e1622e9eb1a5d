import { serveJob } from "../../calculator/job.ts";
import { findPartners } from "./job.ts";

serveJob(findPartners);
