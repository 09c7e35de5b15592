// The codes of the Common Core mathematics standards, kindergarten to grade 8.
import type { Grade } from '#shared/learning/grades.ts'

/** For each domain, the cluster letter of its first standard, its second, and so on. */
const CLUSTERS: Record<Grade, Record<string, string>> = {
  pk: {},
  k: { CC: 'AAABBCC', OA: 'AAAAA', NBT: 'A', MD: 'AAB', G: 'AAABBB' },
  '1': { OA: 'AABBCCDD', NBT: 'ABBCCC', MD: 'AABC', G: 'AAA' },
  '2': { OA: 'ABCC', NBT: 'AAAABBBBB', MD: 'AAAABBCCDD', G: 'AAA' },
  '3': { OA: 'AAAABBCDD', NBT: 'AAA', NF: 'AAA', MD: 'AABBCCCD', G: 'AA' },
  '4': { OA: 'AAABC', NBT: 'AAABBB', NF: 'AABBCCC', MD: 'AAABCCC', G: 'AAA' },
  '5': { OA: 'AAB', NBT: 'AAAABBB', NF: 'AABBBBB', MD: 'ABCCC', G: 'AABB' },
  '6': { RP: 'AAA', NS: 'ABBBCCCC', EE: 'AAAABBBBC', G: 'AAAA', SP: 'AAABB' },
  '7': { RP: 'AAA', NS: 'AAA', EE: 'AABB', G: 'AAABBB', SP: 'AABBCCCC' },
  '8': { NS: 'AA', EE: 'AAAABBCC', F: 'AAABB', G: 'AAAAABBBC', SP: 'AAAA' },
}

export const standardsAt = (grade: Grade): string[] =>
  Object.entries(CLUSTERS[grade]).flatMap(([domain, letters]) =>
    Array.from(letters, (cluster, index) => `${grade.toUpperCase()}.${domain}.${cluster}.${index + 1}`),
  )
