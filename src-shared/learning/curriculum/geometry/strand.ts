import english from '#locales/en/skills-geometry.json' with { type: 'json' }
import { defineStrand } from '../define-skill.ts'

export const { defineSkill, skillsSection } = defineStrand('skills-geometry', english)
