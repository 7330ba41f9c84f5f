import { CircleAlert, Info, LoaderCircle, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cancelErrand, errand } from "../state/errand";
import { attempt, notice } from "../state/notice";
import { Button, IconButton } from "./controls";
import { catalogueState, loadCatalogue, words } from "./words";

const NEWS_STAYS_MS = 7000;

/** News and problems, and the work that the user is waiting for. A problem or an offer stays up. */
export function Toasts(): JSX.Element {
  const shown = notice.value;
  const { controls } = words.value;
  const dismiss = (): null => (notice.value = null);
  const accept = (take: () => unknown): void => {
    dismiss();
    attempt(Promise.resolve(take()));
  };
  useEffect(() => {
    const timer =
      shown && !shown.isProblem && shown.offers.length === 0
        ? setTimeout(dismiss, NEWS_STAYS_MS)
        : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toasts" aria-live="polite">
      {errand.value && (
        <div class="toast errand">
          <LoaderCircle class="spinner" size={18} />
          <p>{controls.working}</p>
          <Button kind="quiet" label={controls.cancel} onClick={cancelErrand} />
        </div>
      )}
      {catalogueState.value === "failed" && (
        <div class="toast" role="alert">
          <CircleAlert size={18} />
          <p>{words.value.messages["no-catalogue"]()}</p>
          <Button kind="quiet" label={controls.retry} onClick={loadCatalogue} />
        </div>
      )}
      {shown && (
        <div class="toast" role={shown.isProblem ? "alert" : undefined}>
          {shown.isProblem ? <CircleAlert size={18} /> : <Info size={18} />}
          <p>{shown.words(words.value)}</p>
          {shown.offers.map(({ label, take }, index) => (
            <Button
              key={index}
              kind="quiet"
              label={label(words.value)}
              onClick={() => accept(take)}
            />
          ))}
          <IconButton icon={X} label={controls.close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
