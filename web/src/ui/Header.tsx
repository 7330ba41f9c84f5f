import { Languages, Lightbulb, Moon, Route, Share2, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { cancelErrand } from "../state/errand";
import { language, tab, theme } from "../state/settings";
import { LANGUAGES } from "../words";
import { Button, IconButton, Segments } from "./controls";
import { openShare } from "./ShareDialog";
import { words } from "./words";

export function Header(): JSX.Element {
  const { page } = words.value;
  const other = language.value === "en" ? "ko" : "en";
  const isDark = theme.value === "dark";
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width={32} height={32} />
        gridmend
      </h1>
      <Segments
        class="tabs"
        label={page.tabs}
        options={["lights", "pipes"]}
        names={page}
        icon={(name) => (name === "lights" ? <Lightbulb size={18} /> : <Route size={18} />)}
        value={tab.value ?? "lights"}
        onChange={(name) => {
          cancelErrand();
          tab.value = name;
        }}
      />
      <div class="header-actions">
        <span lang={other}>
          <Button
            kind="quiet"
            icon={Languages}
            label={LANGUAGES[other].page.language}
            onClick={() => (language.value = other)}
          />
        </span>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? page.lightTheme : page.darkTheme}
          onClick={() => (theme.value = isDark ? "light" : "dark")}
        />
        <Button icon={Share2} label={words.value.share.open} onClick={openShare} />
      </div>
    </header>
  );
}
