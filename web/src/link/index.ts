/**
 * A puzzle as the text after the `#` of a link.
 *
 * That is `v`, the version, a full stop, and then the puzzle's bits and their CRC-32, most
 * significant byte first, in base64url without padding. Links that people have shared must keep
 * working: a change to the layout needs a new version beside the old ones.
 */
import { base64urlnopad as base64 } from "@scure/base";
import crc32 from "crc-32";
import type { Puzzle } from "../model/puzzle";
import { LinkError, Reader, Writer } from "./bits";
import { readPuzzle, type Version, versionFor, writePuzzle } from "./layout";

export { LinkError };

/** The longest link that is written or read. Any 200 x 200 puzzle without a wiring fits. */
export const MOST_CHARACTERS = 120_000;

export function encode(puzzle: Puzzle): string {
  const [out, version] = [new Writer(), versionFor(puzzle)];
  writePuzzle(out, puzzle, version);
  return shortEnough(sealed(out.bytes, version));
}

export function decode(link: string): Puzzle {
  const [, number = "0", body = ""] = /^v([1-9]\d*)\.(.*)$/.exec(shortEnough(link)) ?? [];
  const version = Number(number);
  if (version !== 1 && version !== 2 && version !== 3) {
    throw new LinkError(version ? "link-newer" : "link-damaged");
  }
  const payload = bytesOf(body).slice(0, -4);
  if (sealed([...payload], version) !== link) throw new LinkError("link-damaged");
  const bits = new Reader(payload);
  const puzzle = readPuzzle(bits, version);
  bits.finish();
  // The checksum does not cover the version.
  if (versionFor(puzzle) !== version) throw new LinkError("link-damaged");
  return puzzle;
}

/** The link in some text that is nothing but a link, or the whole address of one. */
export function linkIn(text: string): string | undefined {
  return /^(?:[a-z]+:\/\/[^\s#]*#|#)?(v\d+\.[\w-]+)$/.exec(text.trim())?.[1];
}

/** The link of any bytes, with their checksum. */
export function sealed(payload: number[], version: Version): string {
  const sum = crc32.buf(payload);
  const bytes = Uint8Array.from([...payload, sum >> 24, sum >> 16, sum >> 8, sum]);
  return `v${version}.${base64.encode(bytes)}`;
}

function bytesOf(body: string): Uint8Array {
  try {
    return base64.decode(body);
  } catch {
    throw new LinkError("link-damaged");
  }
}

function shortEnough(link: string): string {
  if (link.length > MOST_CHARACTERS) throw new LinkError("link-too-large");
  return link;
}
