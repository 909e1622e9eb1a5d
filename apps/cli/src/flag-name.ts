/** An option as the terminal names it: `decimalComma` is `--decimal-comma`. */
export function flagName(option: string, value?: string): string {
  const flag = `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return value === undefined ? flag : `${flag} ${value}`;
}
