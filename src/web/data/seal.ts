import { seededRandom } from "../../core/base/random.ts";
import { fromBase64Url, toBase64Url } from "../../packs/base64url.ts";

const FINGERPRINT_LENGTH = 8;
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Eight hex digits that tell one text from another. */
export function fingerprint(text: string): string {
  return (seededRandom(text)() * 2 ** 32).toString(16).padStart(FINGERPRINT_LENGTH, "0");
}

function mask(bytes: Uint8Array, key: string): Uint8Array {
  const random = seededRandom(key);
  return bytes.map((byte) => byte ^ (random() * 256));
}

/**
 * Hides a text from the eye and from a base64 decoder, in characters that are safe in a link. It is
 * no encryption: the key is the fingerprint in front, which also shows up any damage.
 */
export function seal(text: string): string {
  const plain = new TextEncoder().encode(text);
  // Half an emoji does not survive UTF-8, so the key is taken from what will come back.
  const key = fingerprint(utf8.decode(plain));
  return key + toBase64Url(mask(plain, key));
}

/** Null if it was changed or cut off. */
export function unseal(sealed: string): string | null {
  const key = sealed.slice(0, FINGERPRINT_LENGTH);
  try {
    const text = utf8.decode(mask(fromBase64Url(sealed.slice(key.length)), key));
    return fingerprint(text) === key ? text : null;
  } catch {
    return null;
  }
}
