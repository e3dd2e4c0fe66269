<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/marchland/Marchland">
    <file>icons/scalable/actions/ml-align-bottom-symbolic.svg</file>
    <file>icons/scalable/actions/ml-align-column-symbolic.svg</file>
    <file>icons/scalable/actions/ml-align-left-symbolic.svg</file>
    <file>icons/scalable/actions/ml-align-right-symbolic.svg</file>
    <file>icons/scalable/actions/ml-align-row-symbolic.svg</file>
    <file>icons/scalable/actions/ml-align-top-symbolic.svg</file>
    <file>icons/scalable/actions/ml-bombard-symbolic.svg</file>
    <file>icons/scalable/actions/ml-border-symbolic.svg</file>
    <file>icons/scalable/actions/ml-continent-symbolic.svg</file>
    <file>icons/scalable/actions/ml-drop-symbolic.svg</file>
    <file>icons/scalable/actions/ml-goals-symbolic.svg</file>
    <file>icons/scalable/actions/ml-hex-symbolic.svg</file>
    <file>icons/scalable/actions/ml-income-symbolic.svg</file>
    <file>icons/scalable/actions/ml-pick-symbolic.svg</file>
    <file>icons/scalable/actions/ml-select-symbolic.svg</file>
    <file>icons/scalable/actions/ml-starts-symbolic.svg</file>
    <file>icons/scalable/actions/ml-territories-symbolic.svg</file>
    <file>icons/scalable/actions/ml-territory-symbolic.svg</file>
    <file>icons/scalable/apps/org.marchland.Marchland.svg</file>
    <file>samples/Saltmarch.L.jpg</file>
    <file>samples/Saltmarch.S.jpg</file>
    <file>samples/Saltmarch.marchland</file>
    <file>samples/Saltmarch.xml</file>
  </gresource>
</gresources>
