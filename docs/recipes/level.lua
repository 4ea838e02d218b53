-- Draws an orthogonal level from `foothold-cli export --format lua` in LÖVE 11, and gives it walls.
local Level = {}
Level.__index = Level

local function add_tiles(tiles, set, load_image)
  local function add(id, path, x, y, width, height)
    local image = load_image(path)
    local quad = love.graphics.newQuad(x, y, width, height, image:getDimensions())
    tiles[set.firstgid + id] = { set = set, image = image, quad = quad, width = width, height = height }
  end
  for id = 0, (set.image or "") ~= "" and set.tilecount - 1 or -1 do
    local x = set.margin + id % set.columns * (set.tilewidth + set.spacing)
    local y = set.margin + math.floor(id / set.columns) * (set.tileheight + set.spacing)
    add(id, set.image, x, y, set.tilewidth, set.tileheight)
  end
  for _, tile in ipairs(set.tiles) do
    if (tile.image or "") ~= "" then
      add(tile.id, tile.image, tile.x or 0, tile.y or 0, tile.width, tile.height)
    end
    if tiles[set.firstgid + tile.id] then tiles[set.firstgid + tile.id].frames = tile.animation end
  end
end

function Level.load(path)
  local level = setmetatable({ map = assert(love.filesystem.load(path))(), tiles = {} }, Level)
  local images = {}
  function level.image(name)
    -- LÖVE takes no ".." in a path.
    local full, steps = (path:match(".*/") or "") .. name, 1
    while steps > 0 do full, steps = full:gsub("[^/]+/%.%./", "", 1) end
    images[full] = images[full] or love.graphics.newImage(full)
    images[full]:setFilter("nearest")
    return images[full]
  end
  for _, set in ipairs(level.map.tilesets) do add_tiles(level.tiles, set, level.image) end
  local color = level.map.backgroundcolor
  if color then love.graphics.setBackgroundColor(color[1] / 255, color[2] / 255, color[3] / 255) end
  return level
end

local function frame_of(level, tile, seconds)
  local length = 0
  for _, frame in ipairs(tile.frames or {}) do length = length + frame.duration end
  local time = seconds * 1000 % math.max(length, 1)
  for _, frame in ipairs(tile.frames or {}) do
    time = time - frame.duration
    if time < 0 then return level.tiles[tile.set.firstgid + frame.tileid] or tile end
  end
  return tile
end

-- Stands the tile on (x, y), at its own size. An object gives a size, and follows the alignment.
local function draw_tile(level, gid, seconds, x, y, degrees, width, height)
  local tile = level.tiles[gid % 2 ^ 28]
  if not tile then return end
  local frame = frame_of(level, tile, seconds)
  local function flag(bit) return math.floor(gid / 2 ^ bit) % 2 == 1 end
  local scale_x, scale_y = (width or tile.width) / tile.width, (height or tile.height) / tile.height
  local across, down = tile.width, tile.height
  if flag(29) then across, down = down, across end
  love.graphics.push()
  love.graphics.translate(x, y)
  love.graphics.rotate(math.rad(degrees or 0))
  local corner = tile.set.objectalignment
  if width and corner ~= "unspecified" then
    love.graphics.translate(corner:find("left") and 0 or corner:find("right") and -width or -width / 2,
      corner:find("bottom") and 0 or corner:find("top") and height or height / 2)
  end
  love.graphics.scale(scale_x, scale_y)
  love.graphics.translate(tile.set.tileoffset.x + across / 2, tile.set.tileoffset.y - down / 2)
  love.graphics.scale(flag(31) and -1 or 1, flag(30) and -1 or 1)
  love.graphics.draw(frame.image, frame.quad, 0, 0, flag(29) and math.pi / 2 or 0, 1,
    flag(29) and -1 or 1, frame.width / 2, frame.height / 2)
  love.graphics.pop()
end

local function draw_layer(level, layer, seconds, opacity)
  if not layer.visible then return end
  local map = level.map
  love.graphics.push("all")
  love.graphics.translate(layer.offsetx, layer.offsety)
  love.graphics.setColor(1, 1, 1, opacity * layer.opacity)
  for _, chunk in ipairs(layer.chunks or { layer.data and layer }) do
    for i, gid in ipairs(chunk.data) do
      local column, row = chunk.x + (i - 1) % chunk.width, chunk.y + math.floor((i - 1) / chunk.width)
      draw_tile(level, gid, seconds, column * map.tilewidth, (row + 1) * map.tileheight)
    end
  end
  for _, o in ipairs(layer.objects or {}) do
    if o.gid and o.visible then draw_tile(level, o.gid, seconds, o.x, o.y, o.rotation, o.width, o.height) end
  end
  if (layer.image or "") ~= "" then love.graphics.draw(level.image(layer.image)) end
  for _, inner in ipairs(layer.layers or {}) do draw_layer(level, inner, seconds, opacity * layer.opacity) end
  love.graphics.pop()
end

function Level:draw(seconds)
  for _, layer in ipairs(self.map.layers) do draw_layer(self, layer, seconds or 0, 1) end
end

-- A one-way shape holds only what is above its surface and not rising.
local function pass_one_ways(a, b, contact)
  local _, down = contact:getNormal()
  for _, side in ipairs({ { a, b, down }, { b, a, -down } }) do
    local shape, body = side[1]:getUserData(), side[2]:getBody()
    if type(shape) == "table" and shape.role == "one_way" then
      local _, speed = body:getLinearVelocity()
      if side[3] > -0.5 or speed < -1 then contact:setEnabled(false) end
    end
  end
end

-- A world with the level's gravity. Each fixture's user data is its entry of `foothold.collision`.
function Level:newWorld()
  local world = love.physics.newWorld(0, self.map.foothold.physics.gravity)
  local ground = love.physics.newBody(world)
  for _, shape in ipairs(self.map.foothold.collision) do
    -- Box2D refuses slivers, which no body could feel.
    local made, polygon = pcall(love.physics.newPolygonShape, shape.points)
    if made then
      local fixture = love.physics.newFixture(ground, polygon)
      fixture:setSensor(shape.role ~= "solid" and shape.role ~= "one_way")
      fixture:setUserData(shape)
    end
  end
  world:setCallbacks(nil, nil, pass_one_ways)
  return world
end

return Level
