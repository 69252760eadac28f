package bike.fabric

/** What a design is generated for. The choice changes its area, never its behaviour. */
sealed trait Fabric

object Fabric {

  /** Plain Verilog, for any tool and for fast simulation. */
  case object Portable extends Fabric

  /** Xilinx 7-series and later: `LutPair` instantiates `LUT6_2`. */
  case object Xilinx extends Fabric
}
