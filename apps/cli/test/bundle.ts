import { bundleForTests } from "@parlor/harness/commands";

export default function setup(project) {
  project.provide("script", bundleForTests("cli"));
}
