// Shows a level from `foothold-cli export --format phaser`, with Arcade physics, in Phaser 3 or 4.

// Call this in preload(). `key` is a name of your choice.
function preloadLevel(scene, key, url) {
  const folder = url.slice(0, url.lastIndexOf("/") + 1);
  const address = (path) => folder + path.split("/").map(encodeURIComponent).join("/");
  scene.load.tilemapTiledJSON(key, url);
  scene.load.once(`filecomplete-tilemapJSON-${key}`, () => {
    const { tilesets, layers } = scene.cache.tilemap.get(key).data;
    for (const { name, image, tilewidth, tileheight, margin, spacing } of tilesets) {
      const frames = { frameWidth: tilewidth, frameHeight: tileheight, margin, spacing };
      scene.load.image(`${key}/sheet/${name}`, address(image));
      scene.load.spritesheet(`${key}/frames/${name}`, address(image), frames);
    }
    for (const { name, image } of layers) {
      if (image) scene.load.image(`${key}/image/${name}`, address(image));
    }
  });
}

// Call this in create(). Collide bodies with `ground`, and test `zones` for overlap.
function createLevel(scene, key) {
  const map = scene.make.tilemap({ key });
  const data = scene.cache.tilemap.get(key).data;
  const sheets = data.tilesets.map(({ name }) => map.addTilesetImage(name, `${key}/sheet/${name}`));
  const level = { map, ...data.foothold, ground: [], zones: [], sprites: [] };
  scene.physics.world.gravity.y = level.physics.gravity;
  const camera = scene.cameras.main;
  if (data.backgroundcolor) camera.setBackgroundColor(`#${data.backgroundcolor.slice(-6)}`);

  for (const layer of data.layers) {
    const kind = layer.properties.find(({ name }) => name === "foothold.collision")?.value;
    if (kind === "cells") addCells(level, map.createLayer(layer.name, sheets));
    else if (kind === "boxes") layer.objects.forEach((box) => addBox(scene, level, box));
    else if (!kind) {
      for (const shown of showLayer(scene, key, level, layer, sheets)) {
        shown.setVisible(shown.visible && layer.visible).setAlpha(layer.opacity);
        shown.setScrollFactor(layer.parallaxx, layer.parallaxy);
        // The map counts parallax from the centre of the view, and Phaser from its corner.
        shown.x += (1 - layer.parallaxx) * (camera.width / 2 + (data.parallaxoriginx ?? 0));
        shown.y += (1 - layer.parallaxy) * (camera.height / 2 + (data.parallaxoriginy ?? 0));
        if (layer.tintcolor) shown.setTint(parseInt(layer.tintcolor.slice(-6), 16));
      }
    }
  }
  animate(scene, level, data.tilesets);
  return level;
}

// Phaser itself plays a tile's animation only in version 4 with WebGL, and never an object's.
function animate(scene, level, tilesets) {
  const animations = new Map();
  for (const { firstgid, tiles } of tilesets) {
    for (const { id, animation } of tiles.filter((tile) => tile.animation)) {
      animations.set(firstgid + id, { firstgid, frames: animation, tiles: [], sprites: [] });
    }
  }
  for (const tile of level.map.layers.flatMap((layer) => layer.data.flat())) {
    animations.get(tile.index)?.tiles.push(tile);
  }
  level.sprites.forEach((sprite) => animations.get(sprite.object.gid)?.sprites.push(sprite));
  const show = (now) => {
    for (const { firstgid, frames, tiles, sprites } of animations.values()) {
      let time = now % frames.reduce((length, { duration }) => length + duration, 0);
      const { tileid } = frames.find(({ duration }) => (time -= duration) < 0);
      tiles.forEach((tile) => (tile.index = firstgid + tileid));
      sprites.forEach((sprite) => sprite.active && sprite.setFrame(tileid));
    }
  };
  show(0);
  scene.events.on("update", show).once("shutdown", () => scene.events.off("update", show));
}

function showLayer(scene, key, level, layer, sheets) {
  if (layer.type === "tilelayer") return [level.map.createLayer(layer.name, sheets)];
  if (layer.image) {
    const image = scene.add.image(layer.offsetx, layer.offsety, `${key}/image/${layer.name}`);
    return [image.setOrigin(0)];
  }
  const objects = level.map.getObjectLayer(layer.name)?.objects ?? [];
  return objects.filter(({ gid }) => gid).map((object) => {
    const { gid, x, y, width, height, rotation, name, visible } = object;
    const sheet = sheets.findLast(({ firstgid }) => firstgid <= gid);
    const sprite = scene.add.sprite(x, y, `${key}/frames/${sheet.name}`, gid - sheet.firstgid);
    sprite.setOrigin(0, 1).setDisplaySize(width, height).setAngle(rotation).setName(name);
    sprite.setFlip(object.flippedHorizontal, object.flippedVertical).setVisible(visible);
    level.sprites.push(Object.assign(sprite, { object }));
    return sprite;
  });
}

function addCells(level, cells) {
  cells.setVisible(false).setCollisionByProperty({ solid: true });
  cells.forEachTile((tile) => {
    const { one_way, solid } = tile.properties;
    if (one_way && !solid) tile.setCollision(false, false, true, false, false);
  });
  level.cells = cells;
  level.ground.push(cells);
}

function addBox(scene, level, { type, name, x, y, width, height }) {
  const box = scene.physics.add.existing(scene.add.zone(x, y, width, height).setOrigin(0), true);
  box.setName(name).setData("role", type);
  if (type === "one_way") {
    Object.assign(box.body.checkCollision, { down: false, left: false, right: false });
  }
  (type === "solid" || type === "one_way" ? level.ground : level.zones).push(box);
}
