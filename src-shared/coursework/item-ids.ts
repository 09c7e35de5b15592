import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Item } from '../documents/coursework.ts'
import { ITEM_PREFIX } from '../learning/model/items.ts'

const prefixOf = (set: string) => `${ITEM_PREFIX}${set.slice(-12)}-`

/** It goes by the question and answer, so an item keeps its record when it is moved or given a hint. */
export const itemId = (set: string, { question, answer }: Item) =>
  prefixOf(set) + bytesToHex(sha256(utf8ToBytes(`${question}\n${answer}`))).slice(0, 10)

export const isItemOf = (set: string, skill: string) => skill.startsWith(prefixOf(set))
