/** Opening a screenshot. */
import { pictureOfPresses, start } from "../lights/game";
import { type Board, PLAIN } from "../model/puzzle";
import { attempt, whenFetched } from "../state/notice";
import { tab } from "../state/settings";
import { closeDialog, dialog, showBoard } from "../state/view";
import { useBoard, useLights } from "./read";

/** A PBM picture has a pixel for each light, and is read as text is. */
export function isScreenshot({ type }: File): boolean {
  return type.startsWith("image/") && !type.includes("portable");
}

/** With `keepsRules`, the board that is read takes the rules of the puzzle that is open. */
export function openScreenshot(file: File, keepsRules: boolean): void {
  const { board, rules } = start.value;
  const known = keepsRules && rules.observed?.length ? { size: board, colors: rules.colors } : {};
  whenFetched(import("../screenshot"), ({ ScreenshotDialog, PressedPicture }) => {
    function use(board: Board, colors: number): void {
      attempt((keepsRules ? useBoard : useLights)({ board, rules: { ...PLAIN, colors } }));
      pictureOfPresses.value = PressedPicture;
      tab.value = "lights";
      closeDialog();
      showBoard();
    }
    dialog.value = <ScreenshotDialog file={file} {...known} onBoard={use} onClose={closeDialog} />;
  });
}
