import { CodeXml, Languages, Lightbulb, Moon, Route, Share2, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { boardIsChanging } from "../state/errand";
import { whenFetched } from "../state/notice";
import { language, tab, TABS, theme } from "../state/settings";
import { LANGUAGES } from "../words";
import { Button, IconButton, Segments } from "./controls";
import { words } from "./words";

const ICONS = {
  lights: <Lightbulb size={18} />,
  pipes: <Route size={18} />,
  practice: <CodeXml size={18} />,
};

function openShare(): void {
  whenFetched(import("./ShareDialog"), ({ open }) => open());
}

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
        options={TABS}
        names={page}
        icon={(name) => ICONS[name]}
        value={tab.value ?? "lights"}
        onChange={(name) => {
          boardIsChanging();
          tab.value = name;
        }}
      />
      <div class="header-actions">
        <span lang={other}>
          <Button
            kind="quiet"
            icon={Languages}
            label={LANGUAGES[other].name}
            onClick={() => (language.value = other)}
          />
        </span>
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? page.lightTheme : page.darkTheme}
          onClick={() => (theme.value = isDark ? "light" : "dark")}
        />
        {tab.value !== "practice" && (
          <Button icon={Share2} label={words.value.share.open} onClick={openShare} />
        )}
      </div>
    </header>
  );
}
