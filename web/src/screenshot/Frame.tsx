import type { ComponentChildren, JSX } from "preact";
import type { Grid } from "./draft";
import { type Crop, placed, whole } from "./geometry";
import type { Picture } from "./picture";

interface Props {
  picture: Picture;
  /** The part of the picture that is shown. */
  view: Crop;
  grid: Grid;
  label: string;
  /** One element for each cell, and then any that lie on the grid. */
  children: ComponentChildren;
}

/** A part of the player's picture, with a grid over it. */
export function Frame({ picture, view, grid, label, children }: Props): JSX.Element {
  return (
    <div class="shot" style={{ "--aspect": view[2] / view[3] }}>
      <div class="shot-window">
        <img src={picture.address} alt="" style={placed(whole(picture.pixels), view)} />
      </div>
      <div
        class="shot-grid"
        role="group"
        aria-label={label}
        style={{ ...placed(grid.crop, view), "--rows": grid.rows, "--columns": grid.columns }}
      >
        {children}
      </div>
    </div>
  );
}
