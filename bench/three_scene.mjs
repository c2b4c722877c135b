// The peer: a plain three.js scene of instanced balloons on a road, with shadows and nothing else.
import {
  BoxGeometry,
  Color,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  MeshStandardMaterial,
  Object3D,
  PerspectiveCamera,
  Scene,
  SphereGeometry,
  WebGLRenderer,
} from "three";

const count = Number(new URLSearchParams(location.search).get("balloons"));
const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

const camera = new PerspectiveCamera(30, innerWidth / innerHeight);
camera.position.set(22, 26, 22);
camera.lookAt(0, 0, 0);

const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(8, 16, 4);
sun.castShadow = true;
Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14 });

const ground = new Mesh(new BoxGeometry(22, 1, 14), new MeshStandardMaterial({ color: 0x77cc44 }));
ground.receiveShadow = true;

const balloons = new InstancedMesh(
  new SphereGeometry(0.25, 8, 6),
  new MeshStandardMaterial(),
  count,
);
balloons.castShadow = true;
balloons.frustumCulled = false;
for (let i = 0; i < count; i++) balloons.setColorAt(i, new Color().setHSL((i % 10) / 10, 1, 0.5));

const scene = new Scene().add(sun, new HemisphereLight(), ground, balloons);
const placed = new Object3D();

function frame(timeMs) {
  for (let i = 0; i < count; i++) {
    const along = (i / count + timeMs / 60_000) * 2 * Math.PI;
    placed.position.set(9 * Math.cos(along), 1, 5 * Math.sin(2 * along));
    placed.updateMatrix();
    balloons.setMatrixAt(i, placed.matrix);
  }
  balloons.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
