<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/dev/foothold/Foothold/icons">
    <file alias="scalable/apps/dev.foothold.Foothold.svg">hicolor/scalable/apps/dev.foothold.Foothold.svg</file>
    <file alias="scalable/apps/dev.foothold.Foothold-symbolic.svg">hicolor/symbolic/apps/dev.foothold.Foothold-symbolic.svg</file>
    <file>scalable/actions/fh-brush-symbolic.svg</file>
    <file>scalable/actions/fh-capsule-symbolic.svg</file>
    <file>scalable/actions/fh-collision-symbolic.svg</file>
    <file>scalable/actions/fh-edit-points-symbolic.svg</file>
    <file>scalable/actions/fh-ellipse-symbolic.svg</file>
    <file>scalable/actions/fh-eraser-symbolic.svg</file>
    <file>scalable/actions/fh-fill-symbolic.svg</file>
    <file>scalable/actions/fh-flip-horizontal-symbolic.svg</file>
    <file>scalable/actions/fh-flip-vertical-symbolic.svg</file>
    <file>scalable/actions/fh-grid-symbolic.svg</file>
    <file>scalable/actions/fh-hidden-symbolic.svg</file>
    <file>scalable/actions/fh-layer-group-symbolic.svg</file>
    <file>scalable/actions/fh-layer-image-symbolic.svg</file>
    <file>scalable/actions/fh-layer-object-symbolic.svg</file>
    <file>scalable/actions/fh-layer-tile-symbolic.svg</file>
    <file>scalable/actions/fh-locked-symbolic.svg</file>
    <file>scalable/actions/fh-minimap-symbolic.svg</file>
    <file>scalable/actions/fh-object-class-symbolic.svg</file>
    <file>scalable/actions/fh-offset-layer-symbolic.svg</file>
    <file>scalable/actions/fh-point-symbolic.svg</file>
    <file>scalable/actions/fh-polygon-symbolic.svg</file>
    <file>scalable/actions/fh-random-symbolic.svg</file>
    <file>scalable/actions/fh-rectangle-symbolic.svg</file>
    <file>scalable/actions/fh-rotate-left-symbolic.svg</file>
    <file>scalable/actions/fh-rotate-right-symbolic.svg</file>
    <file>scalable/actions/fh-select-object-symbolic.svg</file>
    <file>scalable/actions/fh-select-rectangle-symbolic.svg</file>
    <file>scalable/actions/fh-select-same-symbolic.svg</file>
    <file>scalable/actions/fh-shape-fill-symbolic.svg</file>
    <file>scalable/actions/fh-snap-symbolic.svg</file>
    <file>scalable/actions/fh-template-symbolic.svg</file>
    <file>scalable/actions/fh-terrain-symbolic.svg</file>
    <file>scalable/actions/fh-text-symbolic.svg</file>
    <file>scalable/actions/fh-tile-object-symbolic.svg</file>
    <file>scalable/actions/fh-unlocked-symbolic.svg</file>
    <file>scalable/actions/fh-visible-symbolic.svg</file>
    <file>scalable/actions/fh-wand-symbolic.svg</file>
  </gresource>
</gresources>
