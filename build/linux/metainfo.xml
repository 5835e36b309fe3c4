<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <summary>Watch depth-first and breadth-first search solve a maze</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Open or draw a maze, and step forwards and backwards through a search beside its pseudocode and its
      stack or queue. Students can check what their own solver printed, and teachers can mark a whole class.
    </p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>mazeapp</binary>
    <binary>mazecli</binary>
    <mediatype>text/x-maze</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
