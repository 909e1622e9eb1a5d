// The choices that brought the player to the present room, kept short enough to be a `route`.
import { WORLD_LIMITS } from "./limits.ts";
import type { Holdings } from "./world/rules.ts";

interface Step {
  id: string;
  room: string;
  /** Equal for two steps only if nothing was gained, spent or done between them. */
  progress: string;
}

/** Null if even the route without detours is too long. */
export type Trail = readonly Step[] | null;

export function extended(
  trail: Trail,
  id: string,
  { room, held, spent, done }: Holdings & { room: string; done: readonly unknown[] },
): Trail {
  if (!trail) return null;

  const longer = [...trail, { id, room, progress: `${held} ${spent} ${done.length}` }];
  if (longer.length <= WORLD_LIMITS.routeSteps) return longer;

  const direct = withoutDetours(longer);
  return direct.length <= WORLD_LIMITS.routeSteps ? direct : null;
}

/** Removes each loop that returns to a room with nothing gained, spent or done. */
function withoutDetours(steps: readonly Step[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    const earlier = kept.findLastIndex(
      ({ room, progress }) => room === step.room || progress !== step.progress,
    );
    if (kept[earlier]?.progress === step.progress) kept.length = earlier + 1;
    else kept.push(step);
  }
  return kept;
}
