// Writes four bytes as five characters, which makes the page 350 kB smaller than base64 does.
// The digits run from "(" to "}" without "<", so that nothing in them can end a script element.

const FIRST = 40;
const SKIPPED = 60;

/**
 * The first character says how many bytes were added to fill the last group.
 * @param {Uint8Array} bytes
 */
export function toBase85(bytes) {
  const filled = new Uint8Array(Math.ceil(bytes.length / 4) * 4);
  filled.set(bytes);
  const groups = new DataView(filled.buffer);
  const codes = new Uint8Array((filled.length / 4) * 5);
  for (let at = 0; at < codes.length; at++) {
    const code = FIRST + (Math.floor(groups.getUint32(Math.floor(at / 5) * 4) / 85 ** (4 - (at % 5))) % 85);
    codes[at] = code < SKIPPED ? code : code + 1;
  }
  return String(filled.length - bytes.length) + new TextDecoder().decode(codes);
}

/** @param {string} text */
export function fromBase85(text) {
  const groups = new DataView(new ArrayBuffer(((text.length - 1) / 5) * 4));
  for (let offset = 0, at = 1; offset < groups.byteLength; offset += 4) {
    let group = 0;
    for (const end = at + 5; at < end; at++) {
      const code = text.charCodeAt(at);
      group = group * 85 + code - FIRST - (code > SKIPPED ? 1 : 0);
    }
    groups.setUint32(offset, group);
  }
  return new Uint8Array(groups.buffer, 0, groups.byteLength - Number(text[0]));
}
