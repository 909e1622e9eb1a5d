import "./emblem.css";
import type { VNode } from "preact";
import { Hand } from "./hand.tsx";

export function Emblem(): VNode[] {
  return (["paper", "rock", "scissors"] as const).map((move) => <Hand key={move} move={move} />);
}
