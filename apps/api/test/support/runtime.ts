/** The Node that runs the server. The test of a newer one changes it. */
export const runtime = { node: process.execPath };
