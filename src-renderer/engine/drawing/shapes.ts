// The parts that models are built from, each one unit across. They are copied, and never drawn themselves.
import {
  BoxGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
} from 'three'
import { shape } from './model.ts'

const FACE_UP = -Math.PI / 2

export const SHAPES = {
  ball: shape(new SphereGeometry(0.5, 14, 7), 'smooth'),
  bead: shape(new SphereGeometry(0.5, 8, 5), 'smooth'),
  puff: shape(new IcosahedronGeometry(0.5, 1), 'faceted'),
  lump: shape(new IcosahedronGeometry(0.5, 0), 'faceted'),
  gem: shape(new OctahedronGeometry(0.5), 'faceted'),
  box: shape(new BoxGeometry(), 'faceted'),
  drum: shape(new CylinderGeometry(0.5, 0.5, 1, 12), 'smooth'),
  stick: shape(new CylinderGeometry(0.5, 0.5, 1, 5, 1, true), 'faceted'),
  cone: shape(new ConeGeometry(0.5, 1, 9, 1, true), 'faceted'),
  spike: shape(new ConeGeometry(0.5, 1, 4, 1, true), 'faceted'),
  tile: shape(new PlaneGeometry().rotateX(FACE_UP), 'smooth'),
  disc: shape(new CircleGeometry(0.5, 16).rotateX(FACE_UP), 'smooth'),
  dot: shape(new CircleGeometry(0.5, 6).rotateX(FACE_UP), 'smooth'),
}
