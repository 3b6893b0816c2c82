// The text of a chat's export: a text file, or the zip that WhatsApp puts it in.

export const MOST_MEGABYTES = 20;
export const TOO_BIG = `That is over ${MOST_MEGABYTES} MB of text. Copy only the messages with results, and paste those.`;
const UNPACK = "Open the zip in your Files app to unpack it. Then open the .txt file from here.";
// A zip's signatures, and the sizes of the fixed parts of its records.
const [FILE, DIRECTORY_END] = [0x04034b50, 0x06054b50];
const [FILE_SIZE, ENTRY_SIZE, DIRECTORY_END_SIZE] = [30, 46, 22];

/** Little-endian numbers, by their place in a piece of the file. @param {Blob} blob */
async function numbersIn(blob) {
  const view = new DataView(await blob.arrayBuffer());
  return { short: (at = 0) => view.getUint16(at, true), long: (at = 0) => view.getUint32(at, true) };
}

/** The text files in a zip, from its directory. Pictures beside them are never read. @param {Blob} zip */
async function textsIn(zip) {
  const end = await numbersIn(zip.slice(-DIRECTORY_END_SIZE));
  if (end.long() !== DIRECTORY_END) throw new Error("No directory");
  const directory = zip.slice(end.long(16));
  const { short, long } = await numbersIn(directory);
  const found = [];
  for (let at = 0, left = end.short(10); left--; at += ENTRY_SIZE + short(at + 28) + short(at + 30) + short(at + 32)) {
    const name = await directory.slice(at + ENTRY_SIZE, at + ENTRY_SIZE + short(at + 28)).text();
    if (!/\.txt$/i.test(name)) continue;
    const head = await numbersIn(zip.slice(long(at + 42), long(at + 42) + FILE_SIZE));
    const start = long(at + 42) + FILE_SIZE + head.short(26) + head.short(28);
    found.push({ isPacked: short(at + 10) !== 0, size: long(at + 24), data: zip.slice(start, start + long(at + 20)) });
  }
  return found;
}

/** This throws before iOS 16.4, and the teacher is then told how to unpack the zip. @param {Blob} data */
// eslint-disable-next-line compat/compat
const unpacked = (data) => new Response(data.stream().pipeThrough(new DecompressionStream("deflate-raw")));

/** @type {(file: File) => Promise<{text: string} | {fault: string}>} */
export async function textOf(file) {
  let isZip = false;
  try {
    isZip = file.size > FILE_SIZE && (await numbersIn(file.slice(0, 4))).long() === FILE;
    const files = isZip ? await textsIn(file) : [{ isPacked: false, size: file.size, data: file }];
    if (files.reduce((total, { size }) => total + size, 0) > MOST_MEGABYTES * 1e6) return { fault: TOO_BIG };
    if (!files.length) return { fault: "That file holds no chat. Open the .txt or .zip that Export chat makes." };
    const texts = await Promise.all(files.map(({ isPacked, data }) => (isPacked ? unpacked(data) : data).text()));
    return { text: texts.join("\n") };
  } catch {
    return {
      fault: isZip ? `This browser could not unpack that zip. ${UNPACK}` : "This device could not read that file.",
    };
  }
}
