import type { Failure, Result } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useServerReturn } from "../seats/remote/server.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";

const UNCONFIRMED = {
  whileDown:
    "The server has not confirmed this, and it may still take effect. This page will show when it answers.",
  onceBack: "The server is back, but it never confirmed this. If this page does not show it, try again.",
};

interface Request {
  /** Makes the request, unless it is under way. */
  run<Value>(request: () => Promise<Result<Value>>, onDone: (value: Value) => unknown): Promise<void>;
  isBusy: boolean;
  /** Why the latest try failed. */
  problem: string | undefined;
}

/** The state of one of a teacher's requests. The messages are shown if the server does not answer it. */
export function useRequest(messages: Partial<typeof UNCONFIRMED> = {}): Request {
  const { whileDown, onceBack } = { ...UNCONFIRMED, ...messages };
  const [failure, setFailure] = useState<Failure & { isBack?: true }>();
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  const isUnreachable = failure?.code === "unreachable";

  useServerReturn(isUnreachable && !failure.isBack, () =>
    setFailure(failure && { ...failure, isBack: true }),
  );

  return {
    isBusy,
    problem: isUnreachable ? (failure.isBack ? onceBack : whileDown) : failure?.message,

    async run(request, onDone) {
      if (isRunning.current) return;
      isRunning.current = true;
      setBusy(true);
      setFailure(undefined);

      try {
        const result = await request();
        if (result.ok) await onDone(result.value);
        else setFailure(result.error);
      } finally {
        isRunning.current = false;
        setBusy(false);
      }
    },
  };
}

/** Like `useRequest`, for one that only reads, and so has plainly failed if it is not answered. */
export function useRead(thing: string): Request {
  const message = `The server did not send the ${thing}.`;
  return useRequest({ whileDown: message, onceBack: `${message} It is back, so try again.` });
}

interface RequestButtonProps extends Pick<ButtonProps, "variant" | "children"> {
  /** The text to show during the request, such as "Closing…", or false when idle. */
  busy: string | false;
  /** Without this, it submits its form. */
  onClick?: () => void;
}

/** A button that makes a request. It is never `disabled`, which would drop the focus. */
export function RequestButton({ busy, variant, onClick, children }: RequestButtonProps): VNode {
  return (
    <Button
      type={onClick ? "button" : "submit"}
      variant={variant}
      aria-busy={busy !== false}
      aria-disabled={busy !== false}
      onClick={() => busy === false && onClick?.()}
    >
      {busy || children}
    </Button>
  );
}
