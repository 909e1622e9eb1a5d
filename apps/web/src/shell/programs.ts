import { createRegistry, type Registry } from "@parlor/core/engine";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

export const Programs: Context<Registry> = createContext(createRegistry([]));

/** The programs that can run in this page. */
export function usePrograms(): Registry {
  return useContext(Programs);
}
