export { moduleUrl } from "../outside/module.ts";
export { loadPublished } from "./load.ts";
export { fillPage, GENERATOR, indexPage, type Publication, type Published, publicationIn } from "./page.ts";
export { createRunner, type Position, type Request, type Runner } from "./runner.ts";

/** How long a published game may take over one request, before it is stopped. */
export const TIME_LIMIT_SECONDS = 5;
