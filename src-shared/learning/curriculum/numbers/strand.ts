import english from '#locales/en/skills-numbers.json' with { type: 'json' }
import { defineStrand } from '../define-skill.ts'

export const { defineSkill, skillsSection } = defineStrand('skills-numbers', english)
