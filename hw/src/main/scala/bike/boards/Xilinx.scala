package bike.boards

import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axi.{Axi4, Axi4SpecRenamer}
import spinal.lib.bus.amba4.axilite.{AxiLite4, AxiLite4SpecRenamer}

/** Vivado's XDMA IP, as `hw/boards/xdma.tcl` configures it: one memory-mapped channel each way, an
  * AXI-Lite master and one user interrupt.
  */
class XdmaIp(card: Card) extends BlackBox {
  setDefinitionName("xdma_0")

  val sys_clk, sys_rst_n = in(Bool())
  val sys_clk_gt = card.part.family.splitsReference generate in(Bool())
  val pci_exp_rxp, pci_exp_rxn = in(Bits(card.link.lanes bits))
  val pci_exp_txp, pci_exp_txn = out(Bits(card.link.lanes bits))
  val axi_aclk, axi_aresetn, user_lnk_up = out(Bool())

  val usr_irq_req = in(Bool())
  val usr_irq_ack, msi_enable = out(Bool())
  val msi_vector_width = out(Bits(3 bits))

  val m_axi = Axi4SpecRenamer(
    master(Axi4(card.shell.memoryBus.copy(useLock = true, useCache = true, useProt = true)))
  )
  val m_axil = AxiLite4SpecRenamer(master(AxiLite4(addressWidth = 32, dataWidth = 32)))
}

/** The input buffer of the PCIe reference clock. */
class ReferenceBuffer(family: Family) extends BlackBox {
  setDefinitionName(family.referenceBuffer)
  val I, IB, CEB = in(Bool())
  val O, ODIV2 = out(Bool())
}

/** An MMCM that makes `outputKhz` from `inputKhz`. */
class ClockManager(family: Family, inputKhz: Int, outputKhz: Int) extends BlackBox {
  import ClockManager.{OscillatorKhz, eighths}

  require(OscillatorKhz % inputKhz == 0, "no whole multiplier")

  setDefinitionName(family.clockManager)
  addGenerics(
    "CLKIN1_PERIOD" -> 1e6 / inputKhz,
    "CLKFBOUT_MULT_F" -> OscillatorKhz.toDouble / inputKhz,
    "CLKOUT0_DIVIDE_F" -> eighths(outputKhz) / 8.0
  )
  val CLKIN1, CLKFBIN, RST, PWRDWN = in(Bool())
  val CLKOUT0, CLKFBOUT, LOCKED = out(Bool())
}

object ClockManager {

  /** Within the range of both families, at every speed grade. */
  private val OscillatorKhz = 1000000

  /** The divider, which counts in eighths. */
  private def eighths(khz: Double): Int = (8 * OscillatorKhz / khz).ceil.toInt

  /** The fastest clock that it can make without exceeding `mhz`, rounded up to a whole kHz. */
  def nearestKhz(mhz: Double): Int = (8.0 * OscillatorKhz / eighths(1000 * mhz)).ceil.toInt
}

class BUFG extends BlackBox {
  val I = in(Bool())
  val O = out(Bool())
}
