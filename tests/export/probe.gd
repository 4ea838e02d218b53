# Loads level.tscn in Godot 3, does what request.json asks, and writes answer.json.
extends SceneTree

var request
var level
var frames = 0
var textures = []
var views = {}


func _initialize():
	var file = File.new()
	file.open("res://request.json", File.READ)
	request = parse_json(file.get_as_text())
	# Only the editor imports images, so to draw them they are put in its place.
	for path in request.get("images", []):
		var image = Image.new()
		file.open(path, File.READ)
		image.load_png_from_buffer(file.get_buffer(file.get_len()))
		var texture = ImageTexture.new()
		texture.create_from_image(image, 0)
		texture.take_over_path(path)
		textures.append(texture)
	level = load("res://level.tscn").instance()
	root.add_child(level)
	for picture in request.get("pictures", []):
		var view = Viewport.new()
		view.size = Vector2(picture.width, picture.height)
		view.transparent_bg = true
		view.render_target_v_flip = true
		view.render_target_update_mode = Viewport.UPDATE_ALWAYS
		view.usage = Viewport.USAGE_2D
		view.add_child(load(picture.scene).instance())
		view.get_child(0).position = Vector2(picture.x, picture.y)
		root.add_child(view)
		views[picture.scene + ".png"] = view


func new_body(x, y):
	var body = KinematicBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.extents = Vector2(4, 4)
	body.add_child(shape)
	body.position = Vector2(x, y)
	root.add_child(body)
	return body


func push(x, y, step):
	var body = new_body(x, y)
	for _i in range(20):
		if body.move_and_collide(Vector2(0, step)):
			break
	var end = body.position.y
	body.free()
	return end


# Moves as the recipe in the manual does, and gives the height of the jump.
func jump(x, y):
	var physics = level.get_meta("foothold_physics")
	var body = new_body(x, y)
	var velocity = Vector2()
	var start = null
	var top = INF
	for _i in range(180):
		velocity.y = min(velocity.y + physics.gravity / 60, physics.max_fall_speed)
		if start == null and body.is_on_floor():
			start = body.position.y
			velocity.y = -physics.jump_velocity
		velocity = body.move_and_slide(velocity, Vector2.UP)
		top = top if start == null else min(top, body.position.y)
	body.free()
	return start - top


func cover(width, height, areas):
	var space = root.world_2d.direct_space_state
	var rows = []
	for y in range(height):
		var row = ""
		for x in range(width):
			var found = false
			for hit in space.intersect_point(Vector2(x + 0.501, y + 0.5), 8, [], 1, not areas, areas):
				found = found or not areas or hit.collider.is_in_group("hazard")
			row += "1" if found else "0"
		rows.append(row)
	return rows


func metadata(node, found):
	for key in node.get_meta_list():
		found[str(level.get_path_to(node)) + ":" + key] = node.get_meta(key)
	for child in node.get_children():
		metadata(child, found)
	return found


func _iteration(_delta):
	frames += 1
	if frames != 3 or views:
		return
	var answer = {"pushes": [], "metadata": metadata(level, {})}
	for each in request.get("pushes", []):
		answer.pushes.append(push(each[0], each[1], each[2]))
	if request.has("jump"):
		answer.jump = jump(request.jump[0], request.jump[1])
	if request.has("cover"):
		answer.bodies = cover(request.cover[0], request.cover[1], false)
		answer.hazards = cover(request.cover[0], request.cover[1], true)
	if request.has("animated"):
		var layer = level.get_node("Ground")
		var tile = layer.get_cell(request.animated[0], request.animated[1])
		var texture = layer.tile_set.tile_get_texture(tile)
		answer.region = var2str(layer.tile_set.tile_get_region(tile))
		answer.frames = []
		for i in range(texture.frames):
			answer.frames.append([texture.get_frame_texture(i).resource_path, texture.get_frame_delay(i)])
	if request.has("view"):
		var view = request.view
		level.position = Vector2(7, 9)
		var corner = root.get_visible_rect().size / 2 - Vector2(view.x + 7, view.y + 9) * view.zoom
		root.set_canvas_transform(Transform2D(Vector2(view.zoom, 0), Vector2(0, view.zoom), corner))
		VisualServer.emit_signal("frame_pre_draw")
		var place = level.get_node(view.node).global_position - level.position
		answer.place = [place.x, place.y]
	for path in request.get("scenes", []):
		var other = load(path).instance()
		root.add_child(other)
		other.free()
	var file = File.new()
	file.open("res://answer.json", File.WRITE)
	file.store_string(to_json(answer))
	file.close()
	quit()


func _idle(_delta):
	if views and Engine.get_frames_drawn() > 3:
		for path in views:
			views[path].get_texture().get_data().save_png(path)
		quit()
