// One database's file: a line for each record, added at the end and blanked where it lies once it is replaced.
// Any number of records share one fsync, which a file for each could not.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

const SUM_LENGTH = 16
const READ_BYTES = 1 << 20
const [NEWLINE, SPACE] = [0x0a, 0x20]
/** The file is written afresh once its blanks exceed both this and its records. */
const SPARE_BYTES = 4_000_000

/** Where a line is, with its newline. */
export interface Place {
  start: number
  bytes: number
}

const sumOf = (text: string | Buffer) => createHash('sha256').update(text).digest('hex').slice(0, SUM_LENGTH)

/** A write may be short when the disk is nearly full. */
function writeAll(file: number, bytes: Buffer, start: number): void {
  for (let done = 0; done < bytes.length;)
    done += fs.writeSync(file, bytes, done, bytes.length - done, start + done)
}

/** Makes a new or renamed file's name last. Windows has no such call, and needs none. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  const handle = fs.openSync(folder, 'r')
  try {
    fs.fsyncSync(handle)
  } finally {
    fs.closeSync(handle)
  }
}

export class Journal {
  #file: number
  #end = 0

  constructor(private readonly name: string) {
    fs.rmSync(`${name}.new`, { force: true })
    this.#file = fs.openSync(name, fs.constants.O_RDWR | fs.constants.O_CREAT, 0o600)
    syncFolder(path.dirname(name))
  }

  /** Call it once, first. What a kill left half written or half blanked is wiped. */
  *load(): Generator<{ text: string; place: Place }> {
    let rest = Buffer.alloc(0)
    for (let more = this.#bytesAt(0, READ_BYTES); more.length > 0;) {
      rest = Buffer.concat([rest, more])
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        const [line, place] = [rest.subarray(0, end), { start: this.#end, bytes: end + 1 }]
        rest = rest.subarray(place.bytes)
        this.#end += place.bytes
        if (line.equals(Buffer.alloc(end, SPACE))) continue
        const record = line.subarray(SUM_LENGTH)
        if (line.toString('latin1', 0, SUM_LENGTH) === sumOf(record)) yield { text: record.toString(), place }
        else this.blank(place)
      }
      more = this.#bytesAt(this.#end + rest.length, READ_BYTES)
    }
    fs.ftruncateSync(this.#file, this.#end)
    // A killed hub may have left records that are not yet on the disk, and these are about to be served.
    fs.fsyncSync(this.#file)
  }

  /** All are on the disk when it returns, or none is kept. */
  add<Item>(items: readonly Item[], textOf: (item: Item) => string): [Item, Place][] {
    let end = this.#end
    try {
      const placed = items.map((item): [Item, Place] => {
        const text = textOf(item)
        const line = Buffer.from(`${sumOf(text)}${text}\n`)
        writeAll(this.#file, line, end)
        end += line.length
        return [item, { start: end - line.length, bytes: line.length }]
      })
      fs.fsyncSync(this.#file)
      this.#end = end
      return placed
    } catch (error) {
      fs.ftruncateSync(this.#file, this.#end)
      throw error
    }
  }

  read = ({ start, bytes }: Place) => this.#bytesAt(start + SUM_LENGTH, bytes - SUM_LENGTH - 1).toString()

  blank({ start, bytes }: Place): void {
    writeAll(this.#file, Buffer.alloc(bytes - 1, SPACE), start)
  }

  isMostlyBlank = (keptBytes: number) => this.#end - keptBytes > Math.max(keptBytes, SPARE_BYTES)

  /** Keeps only these, and moves each `start` to match. */
  compact(kept: readonly Place[]): void {
    const fresh = fs.openSync(`${this.name}.new`, 'w', 0o600)
    try {
      let end = 0
      for (const { start, bytes } of kept) {
        writeAll(fresh, this.#bytesAt(start, bytes), end)
        end += bytes
      }
      fs.fsyncSync(fresh)
    } catch (error) {
      fs.rmSync(`${this.name}.new`, { force: true })
      throw error
    } finally {
      fs.closeSync(fresh)
    }
    // Windows will not replace a file that is open.
    fs.closeSync(this.#file)
    this.#file = -1
    try {
      fs.renameSync(`${this.name}.new`, this.name)
      this.#end = 0
      for (const place of kept) {
        place.start = this.#end
        this.#end += place.bytes
      }
    } finally {
      this.#file = fs.openSync(this.name, 'r+')
      fs.rmSync(`${this.name}.new`, { force: true })
    }
    syncFolder(path.dirname(this.name))
  }

  close(): void {
    fs.closeSync(this.#file)
    // The number may soon be another file's.
    this.#file = -1
  }

  #bytesAt(start: number, bytes: number): Buffer {
    const buffer = Buffer.allocUnsafe(bytes)
    return buffer.subarray(0, fs.readSync(this.#file, buffer, 0, bytes, start))
  }
}
