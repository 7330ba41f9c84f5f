/** The browser's storage, which may be full or switched off. */
import { signal, type Signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

export function stored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(`gridmend.${key}`);
  } catch {
    return null;
  }
}

/** Says whether the text was kept. If it was not, an older one stays. */
export function store(key: string, text: string | null, area: Area = "localStorage"): boolean {
  try {
    if (text === null) window[area].removeItem(`gridmend.${key}`);
    else window[area].setItem(`gridmend.${key}`, text);
    return true;
  } catch {
    return false;
  }
}

function storedList(key: string): string[] {
  try {
    const list: unknown = JSON.parse(stored(key) ?? "[]");
    return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
  } catch {
    return [];
  }
}

/** A list of texts that all of the browser's tabs share. Without storage, it lasts for the visit. */
export class SharedList {
  readonly items: Signal<readonly string[]>;
  private isStored = true;

  constructor(private readonly key: string) {
    this.items = signal(storedList(key));
    addEventListener("storage", () => this.refresh());
  }

  /** Says whether the new list was stored. */
  change(changed: (items: readonly string[]) => string[]): boolean {
    this.refresh();
    const items = [...new Set(changed(this.items.peek()))];
    this.items.value = items;
    return (this.isStored = store(this.key, items.length > 0 ? JSON.stringify(items) : null));
  }

  private refresh(): void {
    if (this.isStored) this.items.value = storedList(this.key);
  }
}

/** Makes a thing for each key when it is first asked for. */
export function perKey<T>(make: (key: string) => T): (key: string) => T {
  const made = new Map<string, T>();
  return (key) => {
    const thing = made.get(key) ?? make(key);
    made.set(key, thing);
    return thing;
  };
}
