// The speed of a stone after ten steps of half a second.
!speed = !si.quantity<m = 1, s = -1>
!time = !si.quantity<s = 1>
!acceleration = !si.quantity<m = 1, s = -2>

si.formula private @gain(%step: !time) -> !speed {
  %g = si.constant <9.81> : !acceleration
  %gain = si.mul %g, %step : !acceleration, !time
  si.give %gain : !speed
}

si.formula @fall(%start: !speed) -> !speed {
  %step = si.constant <500.0 milli> : !time
  %end = si.repeat 10 times from %start : !speed {
  ^next(%speed: !speed):
    %gain = si.apply @gain(%step) : (!time) -> !speed
    %faster = si.add %speed, %gain : !speed
    si.give %faster : !speed
  }
  si.give %end : !speed
}
