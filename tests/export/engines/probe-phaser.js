// Runs each level through the recipe: its picture, where pushed bodies stop, and a jump's height.
function measure(scene, key, { pushes = [], jump, size }) {
  const level = createLevel(scene, key);
  const world = scene.physics.world;
  const step = () => {
    world.update(0, 1000 / 60 + 1e-6);
    world.postUpdate();
  };
  const addBody = (x, y) => {
    const zone = scene.physics.add.existing(scene.add.zone(x, y, 8, 8));
    scene.physics.add.collider(zone, level.ground);
    return zone.body;
  };
  const answer = { spawn: level.spawn, properties: level.map.properties };
  answer.layers = level.map.layers.map(({ name }) => name);
  answer.objects = level.map.objects[0].objects;

  const bodies = pushes.map(([x, y, speed]) => addBody(x, y).setAllowGravity(false).setVelocityY(speed * 60));
  for (let i = 0; i < (pushes.length && 20); i++) step();
  answer.pushes = bodies.map((body) => body.center.y);

  if (jump) {
    const body = addBody(...jump);
    for (let i = 0; i < 60; i++) step();
    const floor = body.bottom;
    let top = floor;
    body.setVelocityY(-level.physics.jump_velocity);
    for (let i = 0; i < 150; i++) {
      step();
      top = Math.min(top, body.bottom);
    }
    answer.jump = { floor, height: floor - top, end: body.bottom };
  }
  if (size) scene.cameras.main.setScroll(size[0], size[1]);
  return answer;
}

function run(request) {
  // Phaser 3 shifts the picture on a canvas of an odd size.
  const [width, height] = (request.size?.slice(2) ?? [16, 16]).map((side) => side + (side % 2));
  return new Promise((done) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      width,
      height,
      transparent: true,
      antialias: false,
      roundPixels: false,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      scene: {
        preload() {
          preloadLevel(this, "level", request.url);
        },
        create() {
          const answer = measure(this, "level", request);
          this.game.events.once("postrender", () => {
            done({ ...answer, picture: this.game.canvas.toDataURL() });
            this.game.destroy(true);
          });
        },
      },
    });
  });
}

async function probe({ levels }) {
  const answers = {};
  for (const [name, request] of Object.entries(levels)) answers[name] = await run(request);
  return answers;
}
