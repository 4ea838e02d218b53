// Loads each project with Excalibur's own loader, and lets bodies fall in the first.
async function probe({ urls, drops }) {
  const answer = {};
  const resources = urls.map((url) => new ex.Plugin.Ldtk.LdtkResource(url));
  const game = new ex.Engine({
    width: 64,
    height: 64,
    suppressConsoleBootMessage: true,
    suppressPlayButton: true,
    physics: { gravity: ex.vec(0, 400) },
  });
  for (const resource of resources) await resource.load();
  await game.start();
  resources[0].addToScene(game.currentScene);
  const bodies = drops.map(
    ([x, y]) => new ex.Actor({ x, y, width: 8, height: 8, collisionType: ex.CollisionType.Active }),
  );
  bodies.forEach((body) => game.add(body));
  const clock = game.debug.useTestClock();
  clock.start();
  clock.run(25, 16);
  answer.drops = bodies.map((body) => body.pos.y);
  answer.tiles = resources[0]
    .getTileLayers()
    .map(({ tilemap }) => tilemap.tiles.filter((tile) => tile.getGraphics().length).length);
  answer.entities = resources.map((resource) =>
    resource.getEntityLayers().flatMap((layer) => layer.ldtkLayer.entityInstances),
  );
  return answer;
}
