/**
 * One line for a Node outside the stated range, or undefined within it. No dependency exists yet when this
 * runs, so it reads only the forms that the range uses: `^22.13` and `>=24`.
 * @param {string} range
 * @param {string} version
 */
export function refuseNode(range, version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const lines = range.split(" || ").map((part) => {
    const name = part.replace(/^\D+/, "");
    const [leastMajor = 0, leastMinor = 0] = name.split(".").map(Number);
    const isOpen = part.startsWith(">=");
    const fits = major === leastMajor ? minor >= leastMinor : isOpen && major > leastMajor;
    return { fits, name: isOpen ? `${name} or later` : `${name}+` };
  });
  if (lines.some(({ fits }) => fits)) return undefined;

  const names = lines.map(({ name }) => name);
  return `Parlor needs Node ${names.slice(0, -1).join(", ")} or ${names.at(-1)}, and this is ${version}. Get the LTS release from https://nodejs.org`;
}
