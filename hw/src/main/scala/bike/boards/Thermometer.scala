package bike.boards

import bike.protocol.Registers.Temperature
import spinal.core._
import spinal.lib._

/** A family's system monitor. Its readings run from `celsiusAtZero` over `span` degrees. */
final case class Sensor(primitive: String, addressBits: Int, span: Double, celsiusAtZero: Double)

/** The system monitor in its default mode, in which it keeps the chip's temperature in register 0. */
class SystemMonitor(sensor: Sensor, clockKhz: Int) extends BlackBox {

  /** The fastest clock that the converters of both families take. */
  private val ConverterKhz = 5000

  setDefinitionName(sensor.primitive)
  addGeneric("INIT_42", B((clockKhz + ConverterKhz - 1) / ConverterKhz << 8, 16 bits))

  val DCLK, DEN, DWE, RESET, CONVST, CONVSTCLK, VP, VN = in(Bool())
  val DADDR = in(Bits(sensor.addressBits bits))
  val DI, VAUXP, VAUXN = in(Bits(16 bits))
  val DO = out(Bits(16 bits))
  val DRDY = out(Bool())
}

/** Reads the chip's temperature again and again, in the unit of the register. */
class Thermometer(sensor: Sensor, clockKhz: Int) extends Component {
  val temperature = out(UInt(Temperature.kelvin16.width bits))

  val monitor = new SystemMonitor(sensor, clockKhz)
  monitor.DCLK := ClockDomain.current.readClockWire
  // An answer takes a few cycles, so none is still due at the next request.
  monitor.DEN := RegNext(CounterFreeRun(1024).willOverflow, init = False)
  import monitor._
  Seq(DWE, RESET, CONVST, CONVSTCLK, VP, VN, DADDR, DI, VAUXP, VAUXN).foreach(_.clearAll())

  val reading = RegNextWhen(DO.takeHigh(12).asUInt, DRDY) init (0)
  val scaled = Delay(reading * U((16 * sensor.span).round), 2) >> 12
  private val below = (-16 * (sensor.celsiusAtZero + 273.15)).round
  temperature := RegNext(scaled -| U(below)).resized
}
