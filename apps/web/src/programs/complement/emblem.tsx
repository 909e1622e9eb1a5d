import type { VNode } from "preact";
import { LineDrawing } from "../../ui/icon.tsx";

export function Emblem(): VNode {
  return (
    <LineDrawing path="M15 5c0 16 18 22 18 38M33 5c0 16-18 22-18 38M16 9h16M19 16h10M19 32h10M16 39h16" />
  );
}
