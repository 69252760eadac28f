package bike.boards

import bike.shell.DualClockAccelerator
import spinal.core._

/** The top level of every PCIe card: the XDMA IP, a clock for the engines, and the accelerator. */
class XdmaTop(card: Card) extends Component {
  val pcie_refclk_p, pcie_refclk_n, pcie_perst_n = in(Bool())
  val pcie_rx_p, pcie_rx_n = in(Bits(card.link.lanes bits))
  val pcie_tx_p, pcie_tx_n = out(Bits(card.link.lanes bits))

  /** An M.2 slot gives no reference clock unless this is low. */
  val pcie_clkreq_n = card.pinout.hasClockRequest generate out(False)

  /** The flash's clock comes from a bank that has a voltage only if the design uses a pin of it. */
  val flash_cs_n = card.pinout.selectsFlash generate out(True)

  val reference = new ReferenceBuffer(card.part.family)
  reference.I := pcie_refclk_p
  reference.IB := pcie_refclk_n
  reference.CEB := False

  val xdma = new XdmaIp(card)
  if (card.part.family.splitsReference) {
    xdma.sys_clk_gt := reference.O
    xdma.sys_clk := reference.ODIV2
  } else xdma.sys_clk := reference.O
  xdma.sys_rst_n := pcie_perst_n
  xdma.pci_exp_rxp := pcie_rx_p
  xdma.pci_exp_rxn := pcie_rx_n
  pcie_tx_p := xdma.pci_exp_txp
  pcie_tx_n := xdma.pci_exp_txn

  val boot = ClockDomain(xdma.axi_aclk, config = ClockDomainConfig(resetKind = BOOT))
  val busReset = boot(RegNext(!xdma.axi_aresetn) init (True))

  val mmcm = new ClockManager(card.part.family, card.link.busKhz, card.engineKhz)
  mmcm.CLKIN1 := xdma.axi_aclk
  mmcm.CLKFBIN := mmcm.CLKFBOUT
  mmcm.RST := busReset
  mmcm.PWRDWN := False
  val engineBuffer = new BUFG
  engineBuffer.I := mmcm.CLKOUT0

  val bus = ClockDomain(xdma.axi_aclk, busReset)
  val thermometer = bus(new Thermometer(card.part.family.sensor, card.link.busKhz))
  val accelerator = bus(new DualClockAccelerator(card.shell))
  accelerator.temperature := thermometer.temperature
  accelerator.engineClock := engineBuffer.O
  accelerator.engineClockLocked := mmcm.LOCKED
  // A legacy interrupt has another handshake, so without MSI the host gets none, and polls.
  xdma.usr_irq_req := accelerator.io.interruptRequest && xdma.msi_enable
  accelerator.io.interruptAcknowledge := xdma.usr_irq_ack
  accelerator.io.memory << xdma.m_axi

  // The BAR is as large as our register space, so the upper address bits are zero.
  private val registers = accelerator.io.registers
  for ((to, from) <- Seq(registers.aw -> xdma.m_axil.aw, registers.ar -> xdma.m_axil.ar)) {
    to.arbitrationFrom(from)
    to.addr := from.addr.resized
    to.prot := from.prot
  }
  registers.w << xdma.m_axil.w
  registers.b >> xdma.m_axil.b
  registers.r >> xdma.m_axil.r
}
