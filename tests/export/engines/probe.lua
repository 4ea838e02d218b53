-- The main.lua of a LÖVE game that answers request.lua in JSON.
local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (#value > 0 and "" or json(key) .. ":") .. json(item)
  end
  return (next(value) and #value == 0 and "{%s}" or "[%s]"):format(table.concat(parts, ","))
end

local function add_body(world, x, y)
  local body = love.physics.newBody(world, x, y, "dynamic")
  love.physics.newFixture(body, love.physics.newRectangleShape(8, 8)):setGroupIndex(-1)
  body:setFixedRotation(true)
  return body
end

local function push(world, x, y, speed)
  local body = add_body(world, x, y)
  body:setGravityScale(0)
  love.physics.newPrismaticJoint(love.physics.newBody(world), body, x, y, 0, 1):setLimitsEnabled(false)
  for _ = 1, 20 do
    body:setLinearVelocity(0, speed * 60)
    world:update(1 / 60)
  end
  return body:getY()
end

local function jump(level, x, y)
  local world = level:newWorld()
  local body = add_body(world, x, y)
  for _ = 1, 60 do world:update(1 / 60) end
  local floor, top = body:getY(), body:getY()
  body:setLinearVelocity(0, -level.map.foothold.physics.jump_velocity)
  for _ = 1, 150 do
    world:update(1 / 60)
    top = math.min(top, body:getY())
  end
  return { floor = floor + 4, height = floor - top }
end

local request, answer = require("request"), {}
for _, path in ipairs(request.tables or {}) do
  answer[path] = setfenv(assert(loadfile(path)), {})()
end
if request.level then
  local level = require("level").load(request.level)
  local x, y, width, height = unpack(request.size)
  local canvas = love.graphics.newCanvas(width, height)
  love.graphics.translate(-x, -y)
  canvas:renderTo(function() level:draw() end)
  answer.picture = love.data.encode("string", "base64", canvas:newImageData():encode("png"))
  answer.jump, answer.pushes = jump(level, unpack(request.jump)), {}
  for i, how in ipairs(request.pushes) do answer.pushes[i] = push(level:newWorld(), unpack(how)) end
end
if request.game then
  require(request.game)
  local canvas = love.graphics.newCanvas(640, 352)
  local function play(ticks, held)
    function love.keyboard.isDown(key) return key == held end
    if held then love.keypressed(held) end
    for _ = 1, ticks do love.update(1 / 60) end
    canvas:renderTo(function() love.graphics.clear() love.draw() end)
    return love.data.encode("string", "base64", canvas:newImageData():encode("png"))
  end
  answer.frames = { play(30), play(30, "right"), play(24, "space") }
end
io.write(json(answer))
love.event.quit()
